# Tests that open real windows link this.
add_library(daedal_test_desktop STATIC desktop.cpp process.cpp)
daedal_compile_options(daedal_test_desktop)
target_link_libraries(daedal_test_desktop PUBLIC daedal_test_support)

daedal_add_tests(window
  SOURCES free_look_test.cpp host_test.cpp switching_test.cpp window_test.cpp
  LIBRARIES daedal::window daedal_test_desktop daedal_test_stage)
if(TARGET daedal_test_faults)
  target_sources(window-tests PRIVATE window_loss_test.cpp)
  target_link_libraries(window-tests PRIVATE daedal_test_faults)
endif()
