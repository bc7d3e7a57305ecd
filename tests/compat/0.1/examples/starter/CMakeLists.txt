cmake_minimum_required(VERSION 3.25)
project(starter VERSION 1.0.0 LANGUAGES CXX)

if(NOT TARGET daedal::daedal)
  find_package(daedal REQUIRED COMPONENTS window)
endif()

add_executable(starter main.cpp)
target_link_libraries(starter PRIVATE daedal::window)
# The game looks for its pack beside itself. $<1:...> keeps generators from adding a subfolder.
set_target_properties(starter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

daedal_add_version(starter VERSION_FILE version.txt)
daedal_add_pack(starter FOLDER assets OUTPUT starter.zip NAME starter VERSION_FILE version.txt)
