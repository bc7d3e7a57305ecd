# The maze, built as a user's game would be: on the engine's public headers alone.
add_library(daedal_maze STATIC
  flood.cpp
  generator.cpp
  maze.cpp
  files/cell_lists.cpp
  files/drawing.cpp
  files/maze_file.cpp
  files/text_file.cpp
  play/move.cpp
  play/simulation.cpp
  play/solver.cpp
  play/walking.cpp)
add_library(daedal::maze ALIAS daedal_maze)
daedal_compile_options(daedal_maze)
target_include_directories(daedal_maze PRIVATE ..)
target_link_libraries(daedal_maze PUBLIC daedal::daedal PRIVATE fmt::fmt)
