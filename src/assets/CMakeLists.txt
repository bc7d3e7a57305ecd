find_package(JPEG REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET GLOBAL spng)
pkg_check_modules(stb REQUIRED stb)

target_sources(daedal PRIVATE bmp_tga.cpp exif.cpp image.cpp jpeg.cpp png.cpp)
target_link_libraries(daedal PRIVATE JPEG::JPEG PkgConfig::spng)
# Only stb's header is used, so that a program may link its own copy.
target_include_directories(daedal SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
