// The roughness and patchiness of ground between its samples, as one picture that repeats.
#pragma once

#include <algorithm>
#include <daedal/image.hpp>
#include <glm/vec2.hpp>

namespace daedal::terrain {

inline constexpr int detail_side = 512;

// Red and green are the tilt of crags along x and z, and blue is their height; all lie around a
// half. Alpha makes patches, and is spread evenly from 0 to 1.
const Image& detail_map();

// How many cells count as one for crags and gullies, so that they do not shrink out of sight on a
// finely sampled heightmap.
inline int detail_stride(Size size) {
  return std::max(std::max(size.width, size.height) / 1024, 1);
}

// Metres after which it repeats.
inline float detail_period(glm::vec2 spacing, Size size) {
  return 28 * (spacing.x + spacing.y) * float(detail_stride(size));
}

// Its alpha, filtered, at a place that counts periods.
float patchiness_at(glm::vec2 at);
// The same, ten times as large. Added to the other, it hides that that repeats.
float broad_patchiness_at(glm::vec2 at);

}  // namespace daedal::terrain
