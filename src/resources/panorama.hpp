// Brings a panorama of any size onto an octahedral square.
#pragma once

#include <daedal/image.hpp>
#include <functional>
#include <span>

#include "resources/octahedral_map.hpp"

namespace daedal {

// As in `EnvironmentMapDesc`, but read a row at a time, so that a large file needs no second copy.
struct Panorama {
  Size size;
  // Fills `row` with the colours from the pixel number `first` on.
  std::function<void(std::size_t first, std::span<glm::vec3> row)> read;
};

// Brighter light counts as this; negative light, and what is not a number, as none.
inline constexpr float max_panorama_light = 1.0e10F;

// Every pixel's light arrives, however small the pixel is.
OctahedralMap to_octahedral(const Panorama& panorama, int side);

}  // namespace daedal
