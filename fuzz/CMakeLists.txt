# One program fuzzes every reader. Without DAEDAL_FUZZ it cannot be linked, and is only here for
# clang-tidy.
find_package(JPEG REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(daedal-fuzz
  main.cpp mutation.cpp reader.cpp "${PROJECT_SOURCE_DIR}/tests/assets/image_files.cpp"
  "${PROJECT_SOURCE_DIR}/tests/assets/packs/zip_bytes.cpp"
  effect.cpp gltf.cpp grids.cpp mouse.cpp pack.cpp pictures.cpp translation.cpp)
daedal_compile_options(daedal-fuzz)
target_include_directories(daedal-fuzz PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(daedal-fuzz PRIVATE
  DAEDAL_EXAMPLES_FOLDER="${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(daedal-fuzz PRIVATE daedal_micromouse daedal::path daedal::terrain
  fmt::fmt JPEG::JPEG meshoptimizer::meshoptimizer PkgConfig::draco ZLIB::ZLIB)
target_link_options(daedal-fuzz PRIVATE -fsanitize=fuzzer)
if(NOT DAEDAL_FUZZ)
  set_target_properties(daedal-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# daedal_fuzz_briefly(READER RUNS) adds a test that tries the same inputs each time. For that,
# libFuzzer must take no hints from coverage or comparisons, nor run an input again when it sees more
# allocations than releases. Leaks are still found at the end.
function(daedal_fuzz_briefly reader runs)
  add_test(NAME Fuzz.${reader} COMMAND daedal-fuzz --reader=${reader} --unguided
    -runs=${runs} -seed=314159 -keep_seed=1 -entropic=0 -use_cmp=0 -use_memmem=0 -detect_leaks=0
    -verbosity=0)
  set_tests_properties(Fuzz.${reader} PROPERTIES TIMEOUT 300)
endfunction()

if(DAEDAL_EFFECTS)
  daedal_fuzz_briefly(effect 100)
endif()
daedal_fuzz_briefly(gltf 500)
daedal_fuzz_briefly(heightmap 500)
daedal_fuzz_briefly(image 3000)
daedal_fuzz_briefly(map 5000)
daedal_fuzz_briefly(maze 5000)
daedal_fuzz_briefly(mouse 5000)
daedal_fuzz_briefly(pack 1000)
daedal_fuzz_briefly(scenario 5000)
daedal_fuzz_briefly(translation 3000)
