// The small tools that generated pictures are painted with. Colours are sRGB from 0 to 1, and every
// operation rounds the same way on every machine.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <daedal/image.hpp>
#include <daedal/math.hpp>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "toolkit/painting.hpp"

namespace daedal::maze {

using Color = glm::vec3;

// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  const auto channel = [hex](unsigned shift) { return float(hex >> shift & 0xFFU) / 255; };
  return {channel(16), channel(8), channel(0)};
}

using toolkit::to_pixel;

// `std::floor`, which is a slow library call on the oldest processors that a build must run on.
inline int floor_of(float value) {
  const int truncated = static_cast<int>(value);
  return truncated - int{value < float(truncated)};
}

inline float fraction_of(float value) { return value - float(floor_of(value)); }

// The distance to the nearest multiple of `period`.
inline float from_grid(float value, float period) {
  return std::abs(fraction_of(value / period + 0.5F) - 0.5F) * period;
}

// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
  const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

// 1 where `distance` is within `reach`, with an edge about a texel wide.
inline float within(float distance, float reach) {
  constexpr float half_edge = 0.002F;
  return ramp(reach + half_edge, reach - half_edge, distance);
}

// 1 at distance 0, then falling fast and tailing off to 0 at `reach`.
inline float glow(float distance, float reach) {
  const float left = std::clamp(1 - distance / reach, 0.0F, 1.0F);
  return left * left * left;
}

inline float distance_to_segment(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
  const glm::vec2 along = to - from;
  const float t = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F, 1.0F);
  return glm::distance(point, from + along * t);
}

// Calls `paint(at)` for each pixel's centre, from (0, 0) at the bottom left to (1, 1).
template <typename Paint>
Image paint_square(int side, const Paint& paint) {
  Image image({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      image.at(x, y) = paint(glm::vec2(float(x) + 0.5F, float(side - y) - 0.5F) / float(side));
    }
  }
  return image;
}

}  // namespace daedal::maze
