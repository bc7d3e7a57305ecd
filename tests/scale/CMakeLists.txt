daedal_add_tests(scale
  SOURCES batch_test.cpp detail_test.cpp large_scene_test.cpp occlusion_test.cpp pictures.cpp
    worlds_test.cpp
  LIBRARIES daedal_test_stage daedal::maze)
if(TARGET daedal_test_faults)
  target_sources(scale-tests PRIVATE device_test.cpp)
  target_link_libraries(scale-tests PRIVATE daedal_test_faults)
endif()
