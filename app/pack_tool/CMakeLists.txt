# What `daedal_add_pack` runs. It needs no renderer, and is there with or without the program.
add_executable(daedal_pack main.cpp)
add_executable(daedal::pack ALIAS daedal_pack)
set_target_properties(daedal_pack PROPERTIES OUTPUT_NAME daedal-pack EXPORT_NAME pack)
daedal_compile_options(daedal_pack)
target_include_directories(daedal_pack PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_pack PRIVATE daedal_base)
