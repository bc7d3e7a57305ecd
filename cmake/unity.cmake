# With DAEDAL_UNITY, a target's sources in one layer, such as src/render/ with all its folders, are
# one translation unit. Reading headers is much of a build, and more of clang-tidy's work.

function(daedal_unity_build target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  # GCC takes any included file for a header, which should not use an anonymous namespace's types.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  daedal_for_each_source(${target} daedal_join_unit)
endfunction()

function(daedal_join_unit target source)
  # Highway includes a kernel's file again for each instruction set, and a single-header library's
  # implementation leaves macros behind. CMake itself leaves out sources with flags of their own.
  file(STRINGS "${source}" stands_alone
    REGEX "${daedal_kernel_line}|^#define [A-Z0-9_]+_IMPLEMENTATION")
  if(stands_alone)
    return()
  endif()
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
  string(REGEX MATCH "^[^/]*(/[^/]+)?" layer "${folder}")
  string(MAKE_C_IDENTIFIER "${layer}" layer)
  # Clang's analyser follows the sources that a file includes only if it has this in its name.
  set_source_files_properties("${source}" TARGET_DIRECTORY ${target}
    PROPERTIES UNITY_GROUP "UnifiedSource_${layer}")
endfunction()
