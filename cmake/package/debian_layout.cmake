# CPack runs this on the files of the Debian packages, to put a few where Debian expects them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/program/usr/share")
if(EXISTS "${share}/man")
  execute_process(COMMAND gzip -9 --no-name "${share}/man/man1/daedal.1" COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
endif()
