pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET GLOBAL nettle)

target_sources(daedal_base PRIVATE
  checksum.cpp creation.cpp entry_names.cpp manifest.cpp pack.cpp pack_contents.cpp pack_layer.cpp
  zip_handle.cpp zip_reader.cpp zip_writer.cpp)
target_link_libraries(daedal_base PRIVATE PkgConfig::libzip PkgConfig::nettle)
