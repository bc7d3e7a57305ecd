daedal_add_tests(frame SOURCES frame_test.cpp light_plan_test.cpp)
