# scripts/check-same-bytes builds this program with other compilers, and for Arm.
daedal_add_tests(repeatability
  SOURCES darkroom.cpp known_hashes_test.cpp lanes_test.cpp sameness_test.cpp scenes.cpp
    subjects.cpp
  LIBRARIES daedal::maze daedal::terrain hwy::hwy)
target_compile_definitions(repeatability-tests PRIVATE DAEDAL_HAS_EFFECTS=$<BOOL:${DAEDAL_EFFECTS}>)

# A kernel, which needs the engine's choice of instruction sets.
get_property(highway_settings TARGET daedal PROPERTY COMPILE_DEFINITIONS)
list(FILTER highway_settings INCLUDE REGEX "^(HWY|TOOLCHAIN|DAEDAL_SIMD)_")
set_source_files_properties(lanes_test.cpp PROPERTIES COMPILE_DEFINITIONS "${highway_settings}")
