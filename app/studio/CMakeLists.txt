# How `daedal view` frames and lights a model. The benchmark and the tests use it too.
add_library(daedal_studio STATIC clip_bounds.cpp shot.cpp studio.cpp)
daedal_compile_options(daedal_studio)
target_include_directories(daedal_studio PUBLIC ..)
target_link_libraries(daedal_studio PUBLIC daedal::daedal)
