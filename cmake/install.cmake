# What `cmake --install` copies, as the components `program` and `development`. No file of it names
# the folder that it goes to, so the tree can be moved.
include(GNUInstallDirs)
include("${CMAKE_CURRENT_LIST_DIR}/package/cpack.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/package/dependencies.cmake")

set(daedal_package_sources "${CMAKE_CURRENT_LIST_DIR}/package")
set(daedal_package_files "${PROJECT_BINARY_DIR}/package")

# The licence, and where the system has them, the notices of what is compiled into the binaries.
function(daedal_install_licences component package)
  set(folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/${package}")
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}" RENAME copyright
    COMPONENT ${component})
  foreach(name fonts-dejavu-core glslang-dev libcli11-dev libglm-dev libspirv-cross-c-shared-dev
      libstb-dev libvulkan-volk-dev nlohmann-json3-dev spirv-tools)
    install(FILES "/usr/share/doc/${name}/copyright" DESTINATION "${folder}/built-in" RENAME ${name}
      COMPONENT ${component} OPTIONAL)
  endforeach()
endfunction()

# daedal_install_output(PATH ARGUMENT...) installs what `daedal ARGUMENT...` prints.
function(daedal_install_output path)
  cmake_path(GET path FILENAME name)
  cmake_path(GET path PARENT_PATH folder)
  set(file "${daedal_package_files}/${name}")
  add_custom_command(OUTPUT "${file}" COMMAND daedal_program ${ARGN} --output "${file}"
    DEPENDS daedal_program COMMENT "Writing ${name}" VERBATIM)
  target_sources(daedal_installed_files PRIVATE "${file}")
  install(FILES "${file}" DESTINATION "${folder}" COMPONENT program)
endfunction()

function(daedal_install_program)
  set_target_properties(daedal_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS daedal_program COMPONENT program)
  add_dependencies(daedal_installed_files daedal_program)
  daedal_install_licences(program daedal)
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    return()
  endif()
  set(share "${CMAKE_INSTALL_DATAROOTDIR}")
  daedal_install_output("${CMAKE_INSTALL_MANDIR}/man1/daedal.1" manual)
  daedal_install_output("${share}/bash-completion/completions/daedal" completion bash)
  daedal_install_output("${share}/zsh/site-functions/_daedal" completion zsh)
  daedal_install_output("${share}/fish/vendor_completions.d/daedal.fish" completion fish)
endfunction()

# daedal_install_libraries(TARGET...) exports daedal_NAME as daedal::NAME.
function(daedal_install_libraries)
  foreach(target IN LISTS ARGN)
    string(REGEX REPLACE "^daedal_" "" name ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  endforeach()
  install(TARGETS ${ARGN} EXPORT daedal-targets COMPONENT development
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  add_dependencies(daedal_installed_files ${ARGN})
  if(NOT DAEDAL_WINDOW)
    set(left_out PATTERN window.hpp EXCLUDE)
  endif()
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/daedal" TYPE INCLUDE COMPONENT development
    ${left_out})
  daedal_install_licences(development libdaedal-dev)
endfunction()

function(daedal_install_pack_tool)
  set_target_properties(daedal_pack PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS daedal_pack EXPORT daedal-targets
    DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/daedal" COMPONENT development)
  add_dependencies(daedal_installed_files daedal_pack)
endfunction()

function(daedal_install_cmake_package packages modules)
  set(find_dependencies "")
  foreach(package IN LISTS packages)
    string(APPEND find_dependencies "find_dependency(${package})\n")
  endforeach()
  foreach(prefix IN LISTS modules)
    daedal_modules_of(names ${prefix})
    list(JOIN names " " names)
    string(APPEND find_dependencies "daedal_find_module(${prefix} ${names})\n")
  endforeach()
  configure_file("${daedal_package_sources}/daedal-config.cmake.in"
    "${daedal_package_files}/daedal-config.cmake" @ONLY)

  set(folder "${CMAKE_INSTALL_LIBDIR}/cmake/daedal")
  install(EXPORT daedal-targets NAMESPACE daedal:: DESTINATION "${folder}" COMPONENT development)
  install(FILES
    "${daedal_package_files}/daedal-config.cmake"
    "${daedal_package_files}/daedal-config-version.cmake"
    cmake/pack.cmake cmake/version.cmake cmake/write_version.cmake
    DESTINATION "${folder}" COMPONENT development)
endfunction()

# Writes all of a module's file but the version. Static libraries need `Libs` to hold everything.
function(daedal_install_pkg_config module)
  string(REPLACE - _ target ${module})
  string(REGEX REPLACE "^daedal-" "" part ${module})
  set(description "${PROJECT_DESCRIPTION}: daedal::${part}")
  set(version_to_come "@version@")
  file(RELATIVE_PATH prefix_from_here "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
    "${CMAKE_INSTALL_PREFIX}")
  string(REGEX REPLACE "/$" "" prefix_from_here "${prefix_from_here}")
  cmake_path(APPEND include_folder "\${prefix}" "${CMAKE_INSTALL_INCLUDEDIR}")
  cmake_path(APPEND library_folder "\${prefix}" "${CMAKE_INSTALL_LIBDIR}")

  get_property(more_includes TARGET glm::glm PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(REMOVE_ITEM more_includes ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
  list(TRANSFORM more_includes PREPEND " -I")
  list(JOIN more_includes "" more_includes)
  daedal_link_flags(link_flags ${target})
  list(JOIN link_flags " " link_flags)

  set(file "${daedal_package_files}/${module}.pc")
  configure_file("${daedal_package_sources}/daedal.pc.in" "${file}.in" @ONLY)
  install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)
endfunction()

# daedal_write_package_versions(MODULE...): the version is known only when building.
function(daedal_write_package_versions)
  list(TRANSFORM ARGN REPLACE ".+" "${daedal_package_files}/\\0.pc.in" OUTPUT_VARIABLE templates)
  set(script "${daedal_package_sources}/write_versions.cmake")
  set(version_file "${PROJECT_BINARY_DIR}/version.txt")
  add_custom_command(OUTPUT "${daedal_package_files}/versions.stamp"
    COMMAND "${CMAKE_COMMAND}" "-Dfolder=${daedal_package_files}" "-Dversion_file=${version_file}"
      "-Dmodules=${ARGN}" "-DCMAKE_SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P}" -P "${script}"
    DEPENDS "${script}" "${version_file}" ${templates}
    COMMENT "Writing the packages' versions" VERBATIM)
  target_sources(daedal_installed_files PRIVATE "${daedal_package_files}/versions.stamp")
endfunction()

function(daedal_install)
  # Builds what is installed, and no tests or examples.
  add_custom_target(daedal_installed_files ALL)
  set(public daedal daedal_maze daedal_path daedal_terrain)
  if(DAEDAL_WINDOW)
    list(APPEND public daedal_window)
  endif()
  set(libraries ${public} daedal_base daedal_maze_layout daedal_version)
  daedal_install_libraries(${libraries})
  daedal_install_pack_tool()
  daedal_outside_needs(packages modules ${libraries})
  daedal_install_cmake_package("${packages}" "${modules}")

  list(TRANSFORM public REPLACE _ - OUTPUT_VARIABLE own_modules)
  foreach(module target IN ZIP_LISTS own_modules public)
    daedal_install_pkg_config(${module})
    daedal_link_flags(flags ${target})
    list(APPEND all_flags ${flags})
  endforeach()
  daedal_write_package_versions(${own_modules})

  if(DAEDAL_PROGRAM)
    daedal_install_program()
  endif()
  if(PROJECT_IS_TOP_LEVEL)
    list(REMOVE_DUPLICATES all_flags)
    daedal_add_cpack(FLAGS ${all_flags} PACKAGES ${packages})
  endif()
endfunction()

daedal_install()
