find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(daedal_program
  main.cpp command.cpp
  # The commands, each with what only it uses.
  info.cpp pack.cpp
  maze.cpp maze_viewer.cpp
  terrain.cpp terrain_viewer.cpp
  view.cpp blank_picture.cpp exhibit.cpp picker.cpp view_camera.cpp viewer.cpp
  path.cpp letterbox.cpp path_board.cpp path_viewer.cpp
  mouse.cpp mouse_contest.cpp mouse_viewer.cpp
  manual/completion.cpp manual/man_page.cpp manual/manual.cpp
  # The flags that they share.
  camera_options.cpp destinations.cpp draw_options.cpp effect_options.cpp file_pattern.cpp
  output_name.cpp pack_options.cpp post_options.cpp values.cpp
  # Drawing a subject, and writing the results.
  drag_orbit.cpp frame_loop.cpp ground_truth_output.cpp picture_output.cpp progress_bar.cpp
  reference.cpp stats.cpp subject.cpp video.cpp
  display/display.cpp display/keys.cpp display/maze_map.cpp)
set_target_properties(daedal_program PROPERTIES OUTPUT_NAME daedal)
daedal_compile_options(daedal_program)
# The program spends its time in the engine, so optimising it further would only slow the build.
if(DAEDAL_SANITIZE)
  target_compile_options(daedal_program PRIVATE -O0)
else()
  target_compile_options(daedal_program PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
target_include_directories(daedal_program PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_program PRIVATE
  daedal::maze daedal_micromouse daedal::path daedal_studio daedal::terrain
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

if(DAEDAL_WINDOW)
  target_sources(daedal_program PRIVATE window_loop.cpp)
  target_link_libraries(daedal_program PRIVATE daedal::window)
else()
  target_sources(daedal_program PRIVATE no_window_loop.cpp)
endif()
