daedal_add_tests(light
  SOURCES ground_truth_test.cpp material_test.cpp pass_test.cpp picture_test.cpp shadow_test.cpp
  LIBRARIES daedal_test_stage)
if(DAEDAL_EFFECTS)
  target_sources(light-tests PRIVATE effect_test.cpp)
endif()
