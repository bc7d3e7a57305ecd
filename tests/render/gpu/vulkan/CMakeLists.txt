target_sources(gpu-tests PRIVATE memory_test.cpp validation_test.cpp)
target_link_libraries(gpu-tests PRIVATE daedal_vulkan_headers)
target_sources(loss-tests PRIVATE lost_device_test.cpp)
target_link_libraries(loss-tests PRIVATE daedal_vulkan_headers)
