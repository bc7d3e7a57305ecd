# With DAEDAL_FUZZ, the readers report their branches and comparisons to libFuzzer. Other code, which
# the reports would only slow, goes without.

# The readers' sources, by the start of their paths.
set(daedal_readers
  app/micromouse/protocol
  src/assets/
  src/effects/
  src/maze/files/
  src/path/map_file
  src/path/scenario_file
  src/resources/model_from_file
  src/terrain/heights/files
  src/terrain/heights/voids
  src/text/)

if(DAEDAL_FUZZ AND NOT (DAEDAL_SANITIZE AND DAEDAL_UNITY AND CMAKE_CXX_COMPILER_ID MATCHES Clang))
  message(FATAL_ERROR "DAEDAL_FUZZ needs Clang, DAEDAL_SANITIZE and DAEDAL_UNITY")
endif()

# A source with options of its own would leave its unit and the precompiled headers. So every source
# gets these, and Clang applies them to the units that fuzz_units.txt names.
function(daedal_fuzz_coverage target)
  target_compile_options(${target} PRIVATE
    -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp
    -fsanitize-coverage-allowlist=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fuzz_units.txt)
  daedal_for_each_source(${target} daedal_join_readers)
endfunction()

function(daedal_join_readers target source)
  get_source_file_property(unit "${source}" TARGET_DIRECTORY ${target} UNITY_GROUP)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
  list(JOIN daedal_readers "|" any_reader)
  if(unit AND path MATCHES "^(${any_reader})")
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target}
      PROPERTIES UNITY_GROUP "${unit}_readers")
  endif()
endfunction()
