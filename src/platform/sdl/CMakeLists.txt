find_package(SDL2 2.26 REQUIRED)

set(engine_folder "${PROJECT_SOURCE_DIR}/src/engine")
add_library(daedal_window STATIC
  desktop_scale.cpp input_tracker.cpp sdl_window.cpp video.cpp
  "${engine_folder}/host.cpp" "${engine_folder}/host_timing.cpp" "${engine_folder}/window.cpp")
add_library(daedal::window ALIAS daedal_window)
daedal_compile_options(daedal_window)
target_include_directories(daedal_window PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_window PUBLIC daedal::daedal PRIVATE fmt::fmt SDL2::SDL2)
if(DAEDAL_SANITIZE)
  target_sources(daedal_window INTERFACE keep_libraries_loaded.cpp)
endif()
