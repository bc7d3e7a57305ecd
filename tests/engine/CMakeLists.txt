daedal_add_tests(engine SOURCES engine_test.cpp model_file_test.cpp parameter_test.cpp)
daedal_add_tests(allocation SOURCES allocation_test.cpp LIBRARIES daedal::maze)
