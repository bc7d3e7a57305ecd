# What tests/cmake/version_test builds: a program that prints its version, and needs no engine.
cmake_minimum_required(VERSION 3.25)
project(versioned VERSION 3.4.5 LANGUAGES CXX)
include("${DAEDAL_FOLDER}/cmake/version.cmake")

add_executable(game main.cc)
target_compile_features(game PRIVATE cxx_std_20)
target_include_directories(game PRIVATE "${DAEDAL_FOLDER}/include")
daedal_add_version(game VERSION_FILE game.version REPOSITORY "${REPOSITORY}")
