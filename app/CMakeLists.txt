find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(daedal_program
  main.cpp info.cpp maze.cpp pack.cpp view.cpp
  path.cpp letterbox.cpp path_board.cpp path_viewer.cpp
  blank_picture.cpp exhibit.cpp mouse_orbit.cpp picker.cpp view_camera.cpp viewer.cpp
  camera_options.cpp command.cpp destinations.cpp draw_options.cpp file_pattern.cpp frame_loop.cpp
  effect_options.cpp pack_options.cpp post_options.cpp
  display/display.cpp display/keys.cpp display/maze_map.cpp
  mouse.cpp mouse_contest.cpp mouse_viewer.cpp
  ground_truth_output.cpp output_name.cpp picture_output.cpp progress_bar.cpp reference.cpp
  stats.cpp subject.cpp values.cpp video.cpp)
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
  daedal::maze daedal_micromouse daedal::path daedal_studio
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

target_sources(daedal_program PRIVATE manual/completion.cpp manual/man_page.cpp manual/manual.cpp)

target_sources(daedal_program PRIVATE terrain.cpp)
target_link_libraries(daedal_program PRIVATE daedal::terrain)

if(DAEDAL_WINDOW)
  target_sources(daedal_program PRIVATE window_loop.cpp)
  target_link_libraries(daedal_program PRIVATE daedal::window)
else()
  target_sources(daedal_program PRIVATE no_window_loop.cpp)
endif()
