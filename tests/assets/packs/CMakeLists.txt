daedal_add_tests(packs
  SOURCES bad_pack_test.cpp fixture_test.cpp layer_test.cpp loading_test.cpp pack_test.cpp
    test_packs.cpp zip_bytes.cpp
  LIBRARIES daedal::path daedal::terrain ZLIB::ZLIB)
target_compile_definitions(packs-tests PRIVATE
  DAEDAL_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures"
  DAEDAL_HAS_ASSIMP=$<BOOL:${DAEDAL_ASSIMP}> DAEDAL_HAS_EFFECTS=$<BOOL:${DAEDAL_EFFECTS}>)

add_test(NAME Packs.TheCMakeFunctionFollowsItsFolder
  COMMAND "${CMAKE_COMMAND}" "-Dtool=$<TARGET_FILE:daedal_pack>" "-Dgenerator=${CMAKE_GENERATOR}"
    "-Dmodule=${PROJECT_SOURCE_DIR}/cmake/pack.cmake" "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/add pack"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/add_pack_test.cmake")
