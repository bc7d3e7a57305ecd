target_sources(daedal_base PRIVATE
  built_in_layer.cpp file_watch.cpp files.cpp folder_layer.cpp large_file.cpp mounts.cpp)

# Any folder may call `daedal_build_in` until the project's last line.
cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}" CALL daedal_write_built_in_files daedal_base)
