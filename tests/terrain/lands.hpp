// Heightmaps for tests.
#pragma once

#include <daedal/terrain.hpp>
#include <vector>

#include "support/support.hpp"

namespace daedal::terrain {

template <typename Height>
std::vector<float> heights_from(Size size, const Height& height) {
  std::vector<float> heights;
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      heights.push_back(height(float(column), float(row)));
    }
  }
  return heights;
}

template <typename Height>
Heightmap land_from(Size size, glm::vec2 spacing, const Height& height) {
  return Heightmap({.heights = heights_from(size, height), .size = size, .spacing = spacing});
}

// Hills, rough in the east and smooth in the west, with a few spikes.
inline std::vector<float> rough_heights(Size size, std::uint64_t seed) {
  Random random(seed);
  return heights_from(size, [&](float column, float row) {
    const float spike = random.below(4000) == 0 ? 12 : 0;
    return 20 * sine(column / 23) * cosine(row / 17) + spike +
           random.between(0, 2) * column / float(size.width);
  });
}

}  // namespace daedal::terrain
