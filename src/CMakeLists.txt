# Each folder adds its sources to the engine library, or declares a library of its own.
add_library(daedal STATIC)
add_library(daedal::daedal ALIAS daedal)
daedal_compile_options(daedal)
target_include_directories(daedal PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
target_link_libraries(daedal PUBLIC glm::glm PRIVATE fmt::fmt Threads::Threads)

foreach(folder core platform assets effects resources scene frame render/cpu render/gpu
    render/hybrid engine maze)
  add_subdirectory(${folder})
endforeach()
if(DAEDAL_WINDOW)
  add_subdirectory(platform/sdl)
endif()
