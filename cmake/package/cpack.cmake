# Settings for `cpack`, which makes the Debian packages daedal and libdaedal-dev.

# daedal_add_cpack(FLAGS link-flag... PACKAGES cmake-package...) takes what the libraries need.
function(daedal_add_cpack)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "FLAGS;PACKAGES")
  set(CPACK_GENERATOR DEB)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_VENDOR "The Daedal authors")
  set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  # Sources are for `git archive`, which records their version. This leaves out package_source.
  set(CPACK_SOURCE_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/package/unused.cmake")

  set(CPACK_DEB_COMPONENT_INSTALL ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

  set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME daedal)
  set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "The daedal program: a maze that solves itself, and viewers of models, terrain\nand paths.")
  # These are loaded or started at run time, so no tool can see the need for them.
  set(drivers "")
  if(DAEDAL_OPENGL)
    list(APPEND drivers libegl1 libgl1)
  endif()
  if(DAEDAL_VULKAN)
    list(APPEND drivers libvulkan1)
  endif()
  list(JOIN drivers ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
  set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS ffmpeg)

  set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libdaedal-dev)
  set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "Headers, static libraries, the pack tool, and files for CMake and pkg-config.")

  # For the two scripts below, which CPack runs.
  set(CPACK_DAEDAL_VERSION_FILE "${PROJECT_BINARY_DIR}/version.txt")
  set(CPACK_DAEDAL_COMPILER "${CMAKE_CXX_COMPILER}")
  set(CPACK_DAEDAL_LINK_FLAGS "${arg_FLAGS}")
  foreach(package IN LISTS arg_PACKAGES)
    list(APPEND CPACK_DAEDAL_PACKAGE_FOLDERS ${${package}_DIR})
  endforeach()
  set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cpack_settings.cmake")
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/debian_layout.cmake")
  include(CPack)
endfunction()
