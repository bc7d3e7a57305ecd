daedal_add_tests(native SOURCES coverage_test.cpp shading_test.cpp)
if(DAEDAL_EFFECTS)
  target_sources(native-tests PRIVATE
    effect_probe.cpp effect_program_test.cpp effect_shading_test.cpp random_effect_test.cpp)
endif()
