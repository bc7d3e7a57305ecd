// A material's waves at one moment, as back ends see them. docs/mirrors.md has the formulas.
#pragma once

#include <array>
#include <daedal/material.hpp>

namespace daedal {

struct Waves {
  static constexpr int count = 8;
  // Each is this much of the one before, in length and in height.
  static constexpr float length_ratio = 0.72F;
  // How many cycles each is pushed on by the slope of the one before, so that no pattern repeats.
  static constexpr float meander = 0.17F;
  // A wave is gone when the square of its cycles a pixel, times this, reaches 1.
  static constexpr float fade_rate = 6.25F;

  // The dot product of each with (position, 1) counts its cycles. The longest comes first.
  std::array<glm::vec4, count> phases{};
  // Times its cycles a metre, this is the longest's greatest slope.
  float longest_height = 0;
  float mean_squared_slope = 0;  // Of each.
};

// For positions that are relative to `origin`.
Waves waves_of(const MaterialDesc& material, const glm::vec3& origin, double time);

}  // namespace daedal
