daedal_add_tests(scene SOURCES camera_and_light_test.cpp animation_test.cpp placement_test.cpp scene_test.cpp spatial_index_test.cpp)
