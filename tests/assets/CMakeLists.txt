find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

daedal_add_tests(assets SOURCES image_files.cpp image_test.cpp LIBRARIES JPEG::JPEG ZLIB::ZLIB)

add_subdirectory(models)
