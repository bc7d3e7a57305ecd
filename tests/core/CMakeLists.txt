daedal_add_tests(core SOURCES containers_test.cpp math_test.cpp version_test.cpp)
