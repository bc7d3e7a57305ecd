cmake_minimum_required(VERSION 3.25)
project(penguin LANGUAGES CXX)

if(NOT TARGET daedal::daedal)
  find_package(daedal REQUIRED COMPONENTS window)
endif()

add_executable(portrait portrait.cpp)
target_link_libraries(portrait PRIVATE daedal::daedal)

add_executable(waddle waddle.cpp)
target_link_libraries(waddle PRIVATE daedal::window)
