daedal_add_tests(scene SOURCES animation_test.cpp placement_test.cpp scene_test.cpp)
