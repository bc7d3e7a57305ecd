// The light that a walker carries.
#pragma once

#include <daedal/light.hpp>

#include "maze/art/theme.hpp"

namespace daedal::maze {

// Metres. The lantern hangs above and behind the eye, where it brings out the relief of walls.
inline constexpr float lantern_height = 0.72F;
inline constexpr double lantern_setback = 0.1;

inline Light lantern_of(const Lighting& lighting) {
  constexpr float range = 5.0F;
  return {.type = LightType::point, .color = lighting.lantern, .range = range};
}

}  // namespace daedal::maze
