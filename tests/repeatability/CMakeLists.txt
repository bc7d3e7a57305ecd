# scripts/check-same-bytes builds this program with other compilers, and for Arm.
daedal_add_tests(repeatability
  SOURCES darkroom.cpp known_hashes_test.cpp sameness_test.cpp scenes.cpp subjects.cpp
  LIBRARIES daedal::maze daedal::terrain)
target_compile_definitions(repeatability-tests PRIVATE DAEDAL_HAS_EFFECTS=$<BOOL:${DAEDAL_EFFECTS}>)
