daedal_add_tests(mirror SOURCES mirror_test.cpp waves_test.cpp ../gpu/parity.cpp LIBRARIES daedal_test_stage)
