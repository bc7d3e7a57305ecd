# Pathfinding. It links no renderer.
add_library(daedal_path STATIC
  bit_rows.cpp canvas.cpp jump_graph.cpp landmarks.cpp map.cpp map_data.cpp map_file.cpp
  picture.cpp regions.cpp report.cpp scenario_file.cpp searcher.cpp smoothing.cpp strategies.cpp)
add_library(daedal::path ALIAS daedal_path)
daedal_compile_options(daedal_path)
target_include_directories(daedal_path PRIVATE ..)
target_link_libraries(daedal_path PUBLIC daedal_maze_layout PRIVATE fmt::fmt Threads::Threads)
