find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

daedal_add_tests(limits SOURCES refusal_test.cpp ../assets/image_files.cpp
  LIBRARIES daedal::path daedal::terrain JPEG::JPEG ZLIB::ZLIB)
