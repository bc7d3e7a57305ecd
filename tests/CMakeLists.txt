find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

if(DAEDAL_PRECOMPILE)
  daedal_add_precompiled_headers(daedal_test_headers <fstream> <gmock/gmock.h>)
  target_compile_options(daedal_test_headers PRIVATE -O0)
  target_link_libraries(daedal_test_headers PRIVATE GTest::gmock)
endif()

add_library(daedal_test_support STATIC
  support/backends.cpp support/shapes.cpp support/showroom.cpp support/support.cpp)
daedal_compile_options(daedal_test_support)
target_include_directories(daedal_test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_test_support PUBLIC daedal::daedal fmt::fmt GTest::gmock)
target_compile_definitions(daedal_test_support PRIVATE
  DAEDAL_HAS_OPENGL=$<BOOL:${DAEDAL_OPENGL}> DAEDAL_HAS_VULKAN=$<BOOL:${DAEDAL_VULKAN}>
  DAEDAL_HAS_EMBREE=$<BOOL:${DAEDAL_EMBREE}>
  DAEDAL_LAYER_SETTINGS="${CMAKE_CURRENT_SOURCE_DIR}/support/vk_layer_settings.txt")

# daedal_add_tests(NAME SOURCES file... [LIBRARIES target...]) makes the program NAME-tests.
function(daedal_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}-tests ${arg_SOURCES})
  daedal_compile_options(${name}-tests)
  # Tests spend their time in the engine, so optimising them would only slow the build.
  target_compile_options(${name}-tests PRIVATE -O0)
  target_link_libraries(${name}-tests PRIVATE ${arg_LIBRARIES} daedal_test_support GTest::gmock_main)
  # The program's tests compare its version with their own.
  if(NOT name STREQUAL app)
    daedal_steady_version(${name}-tests)
  endif()
  set(environment ENVIRONMENT "RC_PARAMS=seed=314159")
  if(DAEDAL_SANITIZE)
    # Loading drivers and looking for leaks take longer than most tests, so these share a process.
    add_test(NAME ${name}-tests COMMAND ${name}-tests --gtest_brief=1)
    set_tests_properties(${name}-tests PROPERTIES TIMEOUT 1200 ${environment})
  else()
    gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES TIMEOUT 300 ${environment})
  endif()
endfunction()

foreach(folder core platform assets resources scene frame render/cpu render/gpu render/light engine maze app
    parity path)
  add_subdirectory(${folder})
endforeach()
add_subdirectory(micromouse)
add_subdirectory(overlay)
add_subdirectory(render/mirrors)
add_subdirectory(render/post)
add_subdirectory(terrain)
add_subdirectory(threads)
if(DAEDAL_EFFECTS)
  add_subdirectory(effects)
endif()
if(DAEDAL_WINDOW)
  add_subdirectory(window)
endif()
if(DAEDAL_EMBREE)
  add_subdirectory(rays)
endif()
add_subdirectory(repeatability)
add_subdirectory(scale)
add_subdirectory(cmake)
add_subdirectory(limits)
add_subdirectory(docs)
