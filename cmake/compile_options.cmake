# The options that every target of this project is compiled with.

include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/fuzz.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/precompile.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/sanitize.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/unity.cmake")

set(CMAKE_CXX_EXTENSIONS OFF)

function(daedal_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    # A fused multiply-add rounds once where others round twice, which would change pixels.
    -ffp-contract=off
    # When GCC 12 packs a double's conversion to float and back into vectors, it drops the rounding.
    $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>
    # Lets a square root be one instruction; results stay the same.
    -fno-math-errno)
  # Clang has no use for some of the kernels' options.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-ignored-optimization-argument>)
  if(DAEDAL_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(DAEDAL_UNITY)
    daedal_unity_build(${target})
  endif()
  if(DAEDAL_SANITIZE)
    daedal_sanitize(${target})
  endif()
  if(DAEDAL_FUZZ)
    daedal_fuzz_coverage(${target})
  endif()
  if(DAEDAL_PRECOMPILE)
    daedal_precompile(${target})
  endif()
endfunction()
