# The CMake functions and the check of includes, which no sanitizer has a part in.
if(DAEDAL_SANITIZE)
  return()
endif()
set(script "${CMAKE_CURRENT_SOURCE_DIR}/version_test.sh")
add_test(NAME Versions.ACommitCompilesOneFileWithNinja COMMAND "${script}" builds Ninja)
add_test(NAME Versions.ACommitCompilesOneFileWithMake COMMAND "${script}" builds "Unix Makefiles")
add_test(NAME Versions.ClonesAndArchivesKnowWhatTheyCan COMMAND "${script}" copies)
add_test(NAME Includes.EachWrongDirectionIsRefused
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/includes_test.sh")
