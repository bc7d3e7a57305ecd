daedal_add_tests(resources SOURCES
  content_test.cpp environment_test.cpp mesh_bending_test.cpp registry_test.cpp shape_test.cpp)
