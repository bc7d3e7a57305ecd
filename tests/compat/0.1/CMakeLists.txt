# What users built on release 0.1. Nothing in this folder is ever edited: see docs/compatibility.md.
cmake_minimum_required(VERSION 3.25)
project(compat_0_1 LANGUAGES CXX)
find_package(daedal 0.1 REQUIRED COMPONENTS window)
enable_testing()

file(GLOB sources declarations/*.cpp)
add_executable(declarations ${sources})
target_link_libraries(declarations PRIVATE daedal::maze daedal::path daedal::terrain daedal::window)

add_executable(formats formats.cpp)
target_link_libraries(formats PRIVATE daedal::maze)
add_test(NAME formats COMMAND formats "${PROJECT_SOURCE_DIR}/files")

# add_example(NAME LIBRARY...)
function(add_example name)
  add_executable(${name} examples/${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
foreach(name caption data_set effects fox lens picture picture_test)
  add_example(${name} daedal::daedal)
endforeach()
target_compile_definitions(effects PRIVATE EFFECTS_FOLDER="${PROJECT_SOURCE_DIR}/examples/effects")
add_example(agents daedal::maze)
add_example(cubes daedal::window)
add_example(flood_fill_mouse)
target_compile_features(flood_fill_mouse PRIVATE cxx_std_20)
add_example(own_solver daedal::maze)
add_example(path_plugin daedal::path)
add_example(screens daedal::maze daedal::window)
add_example(shepherd daedal::terrain daedal::window)
add_example(walk daedal::window)
add_subdirectory(examples/starter)
add_subdirectory(examples/tutorial)

# Reading the headers takes most of the time, so those that share them read them once.
target_precompile_headers(formats PRIVATE <daedal/daedal.hpp>)
foreach(name agents caption cubes data_set effects fox lens own_solver picture
    picture_test portrait screens shepherd starter waddle walk)
  target_precompile_headers(${name} REUSE_FROM formats)
endforeach()

# They run in the build folder, where `fox` expects Fox.glb.
foreach(name caption effects fox lens own_solver path_plugin picture portrait)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
foreach(name screens shepherd waddle)
  add_test(NAME ${name} COMMAND ${name} ${name}.png)
endforeach()
foreach(name cubes walk)
  add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/../in_window.sh" $<TARGET_FILE:${name}>)
endforeach()
add_test(NAME agents COMMAND agents agents.png 8)
add_test(NAME data_set COMMAND data_set data-set 1)
add_test(NAME picture_test COMMAND picture_test references --update)
add_test(NAME starter COMMAND starter --language de --output starter.png)

find_program(DAEDAL_PROGRAM_FILE daedal REQUIRED)
add_test(NAME flags COMMAND "${PROJECT_SOURCE_DIR}/../accepts_flags.sh" "${DAEDAL_PROGRAM_FILE}"
  "${PROJECT_SOURCE_DIR}/flags.txt")
add_test(NAME commands COMMAND "${PROJECT_SOURCE_DIR}/commands.sh" "${DAEDAL_PROGRAM_FILE}"
  $<TARGET_FILE:flood_fill_mouse>)
