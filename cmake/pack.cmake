# daedal_add_pack(TARGET FOLDER folder OUTPUT file [NAME name] [VERSION text | VERSION_FILE file])
#
# Makes a content pack when building, and again when a file is changed, added or removed.
#
#   TARGET        A target that needs the pack; or a new name, for a target that is always built.
#   FOLDER        A relative path starts in the current source folder.
#   OUTPUT        A relative path starts in the current build folder.
#   NAME          For the manifest; by default the folder's name.
#   VERSION_FILE  Its first line, when building, is the version. `daedal_add_version` writes one. A
#                 relative path starts in the current build folder.
function(daedal_add_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;OUTPUT;NAME;VERSION;VERSION_FILE" "")
  set(not_understood ${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES})
  if(not_understood)
    message(FATAL_ERROR "daedal_add_pack: cannot make sense of '${not_understood}'")
  elseif(NOT DEFINED arg_FOLDER OR NOT DEFINED arg_OUTPUT)
    message(FATAL_ERROR "daedal_add_pack: it needs FOLDER and OUTPUT")
  elseif(DEFINED arg_VERSION AND DEFINED arg_VERSION_FILE)
    message(FATAL_ERROR "daedal_add_pack: give VERSION or VERSION_FILE, not both")
  endif()
  cmake_path(ABSOLUTE_PATH arg_FOLDER NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET arg_OUTPUT PARENT_PATH output_folder)
  cmake_path(GET arg_OUTPUT FILENAME output_name)
  set(version_target "")
  if(DEFINED arg_VERSION_FILE)
    cmake_path(ABSOLUTE_PATH arg_VERSION_FILE BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    get_property(version_target GLOBAL PROPERTY "daedal_version_target:${arg_VERSION_FILE}")
  endif()

  set(pack_target ${target})
  if(TARGET ${target})
    string(MD5 tag "${arg_OUTPUT}")
    string(SUBSTRING "${tag}" 0 8 tag)
    set(pack_target ${target}-pack-${tag})
  endif()
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${pack_target}.d")
  add_custom_command(OUTPUT "${arg_OUTPUT}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
    COMMAND daedal::pack "folder=${arg_FOLDER}" "output=${arg_OUTPUT}" "name=${arg_NAME}"
      "version=${arg_VERSION}" "version_file=${arg_VERSION_FILE}" "depfile=${depfile}"
    DEPENDS daedal::pack ${arg_VERSION_FILE} DEPFILE "${depfile}"
    COMMENT "Packing ${output_name}" VERBATIM)
  if(TARGET ${target})
    add_custom_target(${pack_target} DEPENDS "${arg_OUTPUT}")
    add_dependencies(${target} ${pack_target})
  else()
    add_custom_target(${pack_target} ALL DEPENDS "${arg_OUTPUT}")
  endif()
  if(version_target)
    add_dependencies(${pack_target} ${version_target})
  endif()
endfunction()
