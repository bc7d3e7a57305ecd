# With DAEDAL_PRECOMPILE, the libraries' headers that most sources read are compiled once.

# daedal_add_precompiled_headers(NAME HEADER...) makes a target for others to take them from. It
# holds those given, and those that every part of the project uses.
function(daedal_add_precompiled_headers name)
  set(source "${PROJECT_BINARY_DIR}/generated/empty.cc")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${source}")
  daedal_compile_options(${name})
  target_link_libraries(${name} PRIVATE fmt::fmt glm::glm)
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex>
    <optional> <set> <span> <string> <thread> <unordered_map> <variant> <vector>
    <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <glm/gtc/type_precision.hpp> ${ARGN})
endfunction()

function(daedal_precompile target)
  # Where GCC cannot use them, it says so and reads the headers.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch>)
  daedal_for_each_source(${target} daedal_precompile_for_source)
endfunction()

# Headers must be compiled as the source is. Tests are not optimised, and so have their own.
function(daedal_precompile_for_source target source)
  get_target_property(options ${target} COMPILE_OPTIONS)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(daedal_test_support IN_LIST libraries AND -O0 IN_LIST options)
    set(headers daedal_test_headers)
  elseif(NOT -O0 IN_LIST options)
    set(headers daedal_headers)
  else()
    return()
  endif()
  get_target_property(has_headers ${target} PRECOMPILE_HEADERS_REUSE_FROM)
  if(NOT has_headers)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    target_compile_definitions(${target} PRIVATE
      $<TARGET_PROPERTY:fmt::fmt,INTERFACE_COMPILE_DEFINITIONS>)
  endif()

  get_source_file_property(own_options "${source}" TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
  if(own_options)
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target}
      PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()
