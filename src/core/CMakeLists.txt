target_sources(daedal_base PRIVATE
  arena.cpp checks.cpp exact_math.cpp geometry.cpp math.cpp pool.cpp srgb.cpp thread_pool.cpp)

# The one file that a commit changes is a library of its own.
add_library(daedal_version STATIC)
add_library(daedal::version ALIAS daedal_version)
target_compile_features(daedal_version PRIVATE cxx_std_20)
target_include_directories(daedal_version PRIVATE "${PROJECT_SOURCE_DIR}/include")
daedal_add_version(daedal_version FUNCTION daedal::engine_version
  VERSION_FILE "${PROJECT_BINARY_DIR}/version.txt")
target_sources(daedal_base PRIVATE version.cpp)
set(follows_git $<NOT:$<BOOL:$<TARGET_PROPERTY:DAEDAL_STEADY_VERSION>>>)
target_link_libraries(daedal_base INTERFACE
  $<BUILD_INTERFACE:$<${follows_git}:daedal_version>> $<INSTALL_INTERFACE:daedal::version>)

add_library(daedal_steady_version OBJECT EXCLUDE_FROM_ALL steady_version.cpp)
target_compile_features(daedal_steady_version PRIVATE cxx_std_20)
target_include_directories(daedal_steady_version PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(daedal_steady_version PRIVATE "DAEDAL_VERSION=\"${PROJECT_VERSION}\"")

# Spares a test or an example a link after every commit: it gets the project's version alone.
function(daedal_steady_version target)
  set_target_properties(${target} PROPERTIES DAEDAL_STEADY_VERSION ON)
  target_link_libraries(${target} PRIVATE daedal_steady_version)
endfunction()
