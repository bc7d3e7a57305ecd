// The roughness and patchiness of ground between its samples, as one picture that repeats.
#pragma once

#include <daedal/image.hpp>
#include <glm/vec2.hpp>

namespace daedal::terrain {

inline constexpr int detail_side = 512;

// Red and green are the tilt of crags along x and z, and blue is their height; all lie around a
// half. Alpha makes patches, and is spread evenly from 0 to 1.
const Image& detail_map();

// Metres after which it repeats on a heightmap with this spacing.
inline float detail_period(glm::vec2 spacing) { return 28 * (spacing.x + spacing.y); }

// Its alpha, filtered, at a place that counts periods.
float patchiness_at(glm::vec2 at);
// The same, ten times as large. Added to the other, it hides that that repeats.
float broad_patchiness_at(glm::vec2 at);

}  // namespace daedal::terrain
