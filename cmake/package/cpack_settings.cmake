# What CPack settles as it runs: the version, and the Debian packages that libdaedal-dev needs.
cmake_policy(VERSION 3.25)

file(STRINGS "${CPACK_DAEDAL_VERSION_FILE}" CPACK_PACKAGE_VERSION)
set(CPACK_PACKAGE_FILE_NAME "daedal-${CPACK_PACKAGE_VERSION}-${CPACK_SYSTEM_NAME}")
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
# To dpkg, 1.2.0~rc1 comes before 1.2.0.
string(REPLACE - ~ CPACK_DEBIAN_PACKAGE_VERSION "${CPACK_PACKAGE_VERSION}")

# Sets `result` to the file that a linker's flag stands for, if the compiler knows it.
function(find_linked_file result flag)
  string(REGEX REPLACE "^-l" lib stem "${flag}")
  foreach(name ${stem}.so ${stem}.a)
    execute_process(COMMAND "${CPACK_DAEDAL_COMPILER}" -print-file-name=${name}
      OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(IS_ABSOLUTE "${path}")
      # The file itself is a link into the library's run-time package, so it is not followed.
      cmake_path(GET path PARENT_PATH folder)
      file(REAL_PATH "${folder}" folder)
      set(${result} "${folder}/${name}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${result} "${flag}" PARENT_SCOPE)
endfunction()

function(list_development_packages result)
  set(paths ${CPACK_DAEDAL_PACKAGE_FOLDERS})
  list(FILTER CPACK_DAEDAL_LINK_FLAGS INCLUDE REGEX "^-l")
  list(FILTER CPACK_DAEDAL_LINK_FLAGS EXCLUDE REGEX "^-ldaedal")
  foreach(flag IN LISTS CPACK_DAEDAL_LINK_FLAGS)
    find_linked_file(path ${flag})
    list(APPEND paths "${path}")
  endforeach()

  set(packages pkg-config)
  foreach(path IN LISTS paths)
    execute_process(COMMAND dpkg-query --search -- "${path}" OUTPUT_VARIABLE owner ERROR_QUIET)
    if(NOT IS_ABSOLUTE "${path}" OR NOT owner MATCHES "^([a-z0-9.+-]+)[:,]")
      message(FATAL_ERROR "No Debian package holds ${path}, so a .deb could not depend on it")
    endif()
    list(APPEND packages ${CMAKE_MATCH_1})
  endforeach()
  # Its CMake package names the tools, which it does not depend on.
  if(glslang-dev IN_LIST packages)
    list(APPEND packages glslang-tools)
  endif()
  list(REMOVE_DUPLICATES packages)
  list(SORT packages)
  list(JOIN packages ", " packages)
  set(${result} "${packages}" PARENT_SCOPE)
endfunction()

list_development_packages(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS)
