# Builds a project that uses daedal_add_pack, changes its files, and looks into each new pack.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE "${work}")
file(WRITE "${work}/source/art/first one.txt" "1")
file(WRITE "${work}/source/art/deep/down.txt" "1")
file(WRITE "${work}/build/version.txt" "1.0+7\r\n")
file(CONFIGURE OUTPUT "${work}/source/CMakeLists.txt" @ONLY CONTENT [[
cmake_minimum_required(VERSION 3.25)
project(game NONE)
add_executable(daedal::pack IMPORTED)
set_target_properties(daedal::pack PROPERTIES IMPORTED_LOCATION "@tool@")
include("@module@")
daedal_add_pack(art FOLDER art OUTPUT packs/art.zip NAME "My game" VERSION_FILE version.txt)
add_custom_target(game ALL)
daedal_add_pack(game FOLDER art/deep OUTPUT deep.zip VERSION 0)
]])
execute_process(COMMAND "${CMAKE_COMMAND}" -S "${work}/source" -B "${work}/build" -G "${generator}"
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

# Sets `log` to what the build printed, and `manifest` to that of the pack.
function(build pack)
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${work}/build" OUTPUT_VARIABLE log
    COMMAND_ERROR_IS_FATAL ANY)
  file(ARCHIVE_EXTRACT INPUT "${work}/build/${pack}" DESTINATION "${work}" PATTERNS daedal-pack.txt)
  file(READ "${work}/daedal-pack.txt" manifest)
  # The next change must have a later time than the pack.
  execute_process(COMMAND "${CMAKE_COMMAND}" -E sleep 0.05)
  return(PROPAGATE log manifest)
endfunction()

function(expect)
  if(NOT (${ARGN}))
    message(FATAL_ERROR "Expected ${ARGN}\n${log}\n${manifest}")
  endif()
endfunction()

build(packs/art.zip)
expect(manifest MATCHES "name: My game\n# version: 1.0.7\n.*deep/down.txt.*first one.txt")
build(deep.zip)
expect(manifest MATCHES "name: deep\n# version: 0\n.*  down.txt")
expect(NOT log MATCHES "Packing")

file(WRITE "${work}/source/art/first one.txt" "2")
string(SHA256 checksum "2")
build(packs/art.zip)
expect(manifest MATCHES "${checksum}  first one.txt")
expect(NOT log MATCHES "Packing deep.zip")

file(WRITE "${work}/source/art/deep/added.txt" "3")
build(packs/art.zip)
expect(manifest MATCHES "deep/added.txt")

file(REMOVE "${work}/source/art/deep/down.txt")
build(packs/art.zip)
expect(NOT manifest MATCHES "down.txt")

file(WRITE "${work}/build/version.txt" "2.0\n")
build(packs/art.zip)
expect(manifest MATCHES "version: 2.0\n")
file(REMOVE_RECURSE "${work}")
