daedal_add_tests(native SOURCES coverage_test.cpp repeatability_test.cpp shading_test.cpp)
