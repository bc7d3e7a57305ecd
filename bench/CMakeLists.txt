find_package(CLI11 REQUIRED)

add_executable(daedal-bench effect_workload.cpp main.cpp model_workloads.cpp runner.cpp workloads.cpp)
target_sources(daedal-bench PRIVATE path_workloads.cpp post_workloads.cpp)
daedal_compile_options(daedal-bench)
target_link_libraries(daedal-bench PRIVATE daedal::maze daedal::path daedal_studio CLI11::CLI11 fmt::fmt)
# It only parses flags and prints, and CLI11 is slow to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

if(DAEDAL_EMBREE)
  # It records the ray tracer's rays, which only the engine's insides can show.
  target_sources(daedal-bench PRIVATE bare_embree.cpp ray_rate.cpp)
  target_include_directories(daedal-bench PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(daedal-bench PRIVATE embree)
endif()
target_compile_definitions(daedal-bench PRIVATE DAEDAL_HAS_EMBREE=$<BOOL:${DAEDAL_EMBREE}>)

target_sources(daedal-bench PRIVATE terrain_workloads.cpp)
target_link_libraries(daedal-bench PRIVATE daedal::terrain)

# The baseline for path searches. Boost.Graph is all headers, and only this library sees them.
find_package(Boost REQUIRED CONFIG)
add_library(daedal_boost_astar STATIC boost_astar.cpp)
daedal_compile_options(daedal_boost_astar)
target_link_libraries(daedal_boost_astar PUBLIC daedal::path PRIVATE Boost::headers)
target_link_libraries(daedal-bench PRIVATE daedal_boost_astar)
target_sources(daedal-bench PRIVATE city.cpp scale_trials.cpp)
