daedal_add_tests(mirror SOURCES waves_test.cpp ../gpu/parity.cpp LIBRARIES daedal_test_stage)
