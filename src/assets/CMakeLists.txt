find_package(JPEG REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET GLOBAL spng)
pkg_check_modules(stb REQUIRED stb)

target_sources(daedal_base PRIVATE
  bmp_tga.cpp comparison.cpp exif.cpp image.cpp jpeg.cpp npy.cpp png.cpp radiance.cpp)
target_link_libraries(daedal_base PRIVATE JPEG::JPEG PkgConfig::spng)
# Only stb's header is used, so that a program may link its own copy.
target_include_directories(daedal_base SYSTEM PRIVATE ${stb_INCLUDE_DIRS})

# Where a BMP file's index lies beyond its palette, stb_image would show what was on the stack.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=zero DAEDAL_CAN_ZERO_THE_STACK)
if(DAEDAL_CAN_ZERO_THE_STACK)
  set_source_files_properties(bmp_tga.cpp TARGET_DIRECTORY daedal_base
    PROPERTIES COMPILE_OPTIONS -ftrivial-auto-var-init=zero)
endif()

add_subdirectory(files)
add_subdirectory(models)
add_subdirectory(packs)
add_subdirectory(translations)
