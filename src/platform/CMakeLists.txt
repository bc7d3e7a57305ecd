target_sources(daedal_base PRIVATE
  console.cpp cores.cpp deep_stack.cpp descriptor.cpp dialogue.cpp file.cpp huge_pages.cpp
  isolation.cpp process.cpp shared_library.cpp staged_file.cpp warden.cpp watched_files.cpp)
target_sources(daedal_base PRIVATE
  encoding.cpp player_folder.cpp random_access_file.cpp staged_folder.cpp unfinished_file.cpp)
target_link_libraries(daedal_base PRIVATE ${CMAKE_DL_LIBS})
