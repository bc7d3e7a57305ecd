daedal_add_tests(parity SOURCES agreement.cpp maze_test.cpp micromouse_test.cpp models_test.cpp
  LIBRARIES daedal::maze daedal_micromouse daedal_studio)
if(DAEDAL_EFFECTS)
  target_sources(parity-tests PRIVATE effects_test.cpp terrain_test.cpp)
  target_link_libraries(parity-tests PRIVATE daedal::terrain)
  target_compile_definitions(parity-tests PRIVATE
    DAEDAL_EXAMPLE_EFFECTS="${PROJECT_SOURCE_DIR}/examples/effects")
endif()
