// Flights over terrain, as `daedal terrain` tours it.
#pragma once

#include "workloads.hpp"

namespace daedal::bench {

// The SRTM tile is looked for in `data`.
std::vector<Workload> terrain_workloads(const std::filesystem::path& data);

// Prints what sixteen times the samples cost `native` in time and memory.
inline constexpr const char* terrain_sizes_name = "terrain-sizes";
void measure_terrain_sizes(std::string_view simd, int passes);

}  // namespace daedal::bench
