target_sources(daedal PRIVATE
  console.cpp cores.cpp descriptor.cpp file.cpp process.cpp staged_file.cpp)
