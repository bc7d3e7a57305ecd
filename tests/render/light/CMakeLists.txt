daedal_add_tests(light
  SOURCES ground_truth_test.cpp material_test.cpp pass_test.cpp picture_test.cpp shadow_test.cpp
    target_texture_test.cpp
  LIBRARIES daedal_test_stage)
if(DAEDAL_EFFECTS)
  target_sources(light-tests PRIVATE effect_test.cpp)
endif()

if(DAEDAL_OPENGL AND DAEDAL_VULKAN)
  # With no Vulkan driver, `hybrid` draws through OpenGL.
  add_test(NAME Hybrid.ThroughOpenGl COMMAND light-tests --gtest_filter=*/hybrid)
  set_tests_properties(Hybrid.ThroughOpenGl PROPERTIES ENVIRONMENT VK_DRIVER_FILES=/dev/null)
endif()
