daedal_add_tests(overlay
  SOURCES block_font.cpp drawing_test.cpp font_test.cpp layout_test.cpp list_test.cpp parity_test.cpp
  LIBRARIES daedal_test_stage)
