daedal_add_tests(platform SOURCES file_test.cpp isolation_test.cpp process_test.cpp watched_files_test.cpp)
target_sources(platform-tests PRIVATE signal_test.cpp)
