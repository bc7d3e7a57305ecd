find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

daedal_add_tests(assets SOURCES comparison_test.cpp image_files.cpp image_test.cpp npy_test.cpp
  LIBRARIES JPEG::JPEG ZLIB::ZLIB)
daedal_add_tests(translation SOURCES translation_test.cpp LIBRARIES rapidcheck)
add_test(NAME Translations.AreCurrentAndPassMsgfmt
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/translations" --check)

add_subdirectory(models)
add_subdirectory(packs)
