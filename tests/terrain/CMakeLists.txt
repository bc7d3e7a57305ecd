find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

daedal_add_tests(terrain
  SOURCES chunk_test.cpp explorer_test.cpp file_test.cpp heightmap_test.cpp ../assets/image_files.cpp
  LIBRARIES daedal::terrain JPEG::JPEG ZLIB::ZLIB)
if(DAEDAL_EFFECTS)
  target_sources(terrain-tests PRIVATE picture_test.cpp)
endif()
