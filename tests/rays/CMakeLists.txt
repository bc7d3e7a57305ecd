daedal_add_tests(ray SOURCES props.cpp query_test.cpp sliding_test.cpp trace_parity_test.cpp trace_test.cpp
  LIBRARIES daedal_test_stage daedal::maze)
