daedal_add_tests(post SOURCES fog_test.cpp LIBRARIES daedal_test_stage)
