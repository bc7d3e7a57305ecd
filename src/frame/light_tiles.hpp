// Finds the point and spot lights that can reach each square of a picture.
#pragma once

#include <span>

#include "core/arena.hpp"
#include "frame/frustum.hpp"
#include "frame/lighting.hpp"

namespace daedal {

// See `Lighting::light_tiles`.
std::span<const LightMask> tile_lights(std::span<const LightVolume> lights,
                                       const glm::mat4& view_projection, Size size, Arena& arena);

}  // namespace daedal
