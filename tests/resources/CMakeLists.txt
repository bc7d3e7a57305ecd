daedal_add_tests(resources SOURCES content_test.cpp registry_test.cpp)
