# Visiting a target's sources, so that a new file gets its treatment without being listed for it.

# What marks a source as a Highway kernel.
set(daedal_kernel_line "^#include <hwy/foreach_target.h>")

# Calls `visit(target source)` with each .cpp file's full path, once every folder has added its own.
function(daedal_for_each_source target visit)
  # A deferred call would look its variables up too late; EVAL puts their values in now.
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${PROJECT_SOURCE_DIR}]]
    CALL daedal_visit_sources ${target} ${visit})")
endfunction()

function(daedal_visit_sources target visit)
  get_target_property(sources ${target} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
    cmake_language(CALL ${visit} ${target} "${source}")
  endforeach()
endfunction()
