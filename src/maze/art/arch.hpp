// The pointed arch in a glazed theme's walls, which its pattern paints and its geometry cuts out.
#pragma once

#include <array>
#include <glm/vec2.hpp>

namespace daedal::maze::arch {

// Metres along a wall and above the floor, all exact in binary.
inline constexpr float sill = 48.0F / 256;
inline constexpr float left = 40.0F / 256;
inline constexpr float right = 1 - left;
inline constexpr float apex = 216.0F / 256;

// From the top of the left jamb to the top of the right one.
inline constexpr auto curve = [] {
  constexpr std::array<glm::vec2, 8> rising{
      {{40, 136}, {41, 150}, {46, 165}, {55, 178}, {68, 189}, {85, 198}, {106, 206}, {128, 216}}};
  std::array<glm::vec2, 2 * rising.size() - 1> points{};
  for (std::size_t i = 0; i < rising.size(); ++i) {
    points[i] = {rising[i].x / 256, rising[i].y / 256};
    points[points.size() - 1 - i] = {1 - rising[i].x / 256, rising[i].y / 256};
  }
  return points;
}();

}  // namespace daedal::maze::arch
