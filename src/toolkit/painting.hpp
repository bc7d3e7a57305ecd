// What generated textures and skies are painted with. It rounds the same way on every machine.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <daedal/image.hpp>
#include <daedal/math.hpp>

namespace daedal::toolkit {

// The nearest bytes to channels from 0 to 1.
inline Pixel to_pixel(const glm::vec3& color, float alpha = 1.0F) {
  const auto byte = [](float value) {
    const float half_up = std::clamp(value, 0.0F, 1.0F) * 255 + 0.5F;
    return static_cast<std::uint8_t>(half_up);
  };
  return {byte(color.r), byte(color.g), byte(color.b), byte(alpha)};
}

// `Engine::create_skybox` takes a column of so many square faces.
inline constexpr int skybox_faces = 6;

// Where a pixel's centre lies on the cube from -1 to 1, in such a column `side` pixels wide.
inline glm::vec3 point_on_skybox(int x, int y, int side) {
  const auto on_face = [side](int pixel) { return float(2 * pixel + 1) / float(side) - 1; };
  const float right = on_face(x);
  const float up = -on_face(y % side);
  const std::array<glm::vec3, skybox_faces> by_face{{{1, up, right},
                                                     {-1, up, -right},
                                                     {right, 1, up},
                                                     {right, -1, -up},
                                                     {right, up, -1},
                                                     {-right, up, 1}}};
  return by_face[y / side];
}

}  // namespace daedal::toolkit
