// Distances to a few landmarks, which bound the distance between any two cells from below.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "path/map_data.hpp"

namespace daedal::path {

// One cache line. Greater distances than 32 bits can hold are cut off, which keeps the bound true.
struct alignas(64) LandmarkDistances {
  std::array<std::int32_t, 16> to;
};

// By the triangle inequality, for two cells of one region.
inline int lower_bound(const LandmarkDistances& first, const LandmarkDistances& second) {
  int bound = 0;
  // Unrolled first, this would not be vectorised.
#pragma GCC unroll 1
  for (std::size_t i = 0; i < first.to.size(); ++i) {
    bound = std::max(bound, std::abs(first.to[i] - second.to[i]));
  }
  return bound;
}

// For each cell. Every region of land has landmarks of its own.
std::vector<LandmarkDistances> measure_landmarks(const MapData& map);

}  // namespace daedal::path
