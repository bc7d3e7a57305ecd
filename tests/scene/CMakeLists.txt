daedal_add_tests(scene SOURCES scene_test.cpp)
