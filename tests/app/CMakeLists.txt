if(NOT DAEDAL_PROGRAM)
  return()
endif()
find_package(nlohmann_json REQUIRED)

daedal_add_tests(app SOURCES program.cpp backend_test.cpp maze_test.cpp output_test.cpp
  view_camera_test.cpp view_program.cpp view_test.cpp
  LIBRARIES daedal::maze nlohmann_json::nlohmann_json)
add_dependencies(app-tests daedal_program)
target_compile_definitions(app-tests PRIVATE DAEDAL_PROGRAM_PATH="$<TARGET_FILE:daedal_program>")
if(DAEDAL_EFFECTS)
  target_sources(app-tests PRIVATE effect_test.cpp)
endif()
if(DAEDAL_WINDOW)
  target_sources(app-tests PRIVATE view_window_test.cpp window_test.cpp)
  target_link_libraries(app-tests PRIVATE daedal_test_desktop)
endif()

if(DAEDAL_EXAMPLES)
  add_test(NAME Examples.ThePictureIsWritten COMMAND example-picture)
endif()
if(DAEDAL_EXAMPLES AND DAEDAL_EFFECTS)
  add_test(NAME Examples.TheEffectsAreDrawn COMMAND example-effects)
endif()
