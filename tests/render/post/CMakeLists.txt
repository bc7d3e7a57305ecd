daedal_add_tests(post
  SOURCES focus_test.cpp fog_test.cpp glow_and_shade_test.cpp motion_test.cpp sameness_test.cpp
  LIBRARIES daedal_test_stage)
