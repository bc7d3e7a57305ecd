# A step of the build that puts the version from git into the packages' files in `folder`.
cmake_minimum_required(VERSION 3.25)
include(CMakePackageConfigHelpers)

file(STRINGS "${version_file}" word)
string(REGEX REPLACE "\\+.*" "" version "${word}")
foreach(module IN LISTS modules)
  configure_file("${folder}/${module}.pc.in" "${folder}/${module}.pc" @ONLY)
endforeach()

string(REGEX MATCH "^[0-9]+(\\.[0-9]+)*" numbers "${version}")
write_basic_package_version_file("${folder}/daedal-config-version.cmake"
  VERSION ${numbers} COMPATIBILITY AnyNewerVersion)
file(TOUCH "${folder}/versions.stamp")
