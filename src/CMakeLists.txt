# What needs no renderer: maths, the operating system, image files and text.
add_library(daedal_base STATIC text/strings.cpp text/text_file.cpp text/utf8.cpp)
daedal_compile_options(daedal_base)
target_include_directories(daedal_base
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE .)
target_link_libraries(daedal_base PUBLIC glm::glm PRIVATE fmt::fmt Threads::Threads)

# Each folder adds its sources to the engine library, or declares a library of its own.
add_library(daedal STATIC)
add_library(daedal::daedal ALIAS daedal)
daedal_compile_options(daedal)
target_include_directories(daedal
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE .)
target_link_libraries(daedal PUBLIC daedal_base PRIVATE fmt::fmt Threads::Threads)

foreach(folder core platform assets effects resources overlay scene frame render/cpu render/gpu
    render/hybrid engine path maze terrain)
  add_subdirectory(${folder})
endforeach()
if(DAEDAL_WINDOW)
  add_subdirectory(platform/sdl)
endif()
