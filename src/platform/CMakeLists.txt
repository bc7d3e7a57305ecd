target_sources(daedal PRIVATE cores.cpp descriptor.cpp file.cpp staged_file.cpp)
