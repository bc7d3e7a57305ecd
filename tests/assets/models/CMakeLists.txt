daedal_add_tests(model-file SOURCES model_files.cpp sample_test.cpp)
