daedal_add_tests(scene SOURCES
  animation_test.cpp camera_and_light_test.cpp interpolation_test.cpp placement_test.cpp
  projection_test.cpp scene_test.cpp spatial_index_test.cpp)
