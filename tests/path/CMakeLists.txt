daedal_add_tests(path
  SOURCES file_test.cpp maps.cpp picture_test.cpp scenario_test.cpp search_test.cpp
    smoothing_test.cpp
  LIBRARIES daedal::path)
if(DAEDAL_EXAMPLES)
  # That it links at all shows that the library needs no renderer.
  add_test(NAME Examples.ThePluggedInSearchPassesItsChecks COMMAND example-path_plugin)
endif()
