#include "micromouse/blocks.hpp"

#include <array>

#include "maze/art/paint.hpp"
#include "maze/grid.hpp"

namespace daedal::micromouse {
namespace {

std::array<glm::vec2, 4> rectangle_around(glm::vec2 middle, glm::vec2 half_size) {
  const glm::vec2 flipped(half_size.x, -half_size.y);
  return {middle - half_size, middle + flipped, middle + half_size, middle - flipped};
}

}  // namespace

glm::vec4 linear_color(std::uint32_t srgb, float alpha) {
  return {from_srgb(maze::rgb(srgb)), alpha};
}

void Blocks::add_patch(std::span<const glm::vec2> outline, float height, const glm::vec4& color) {
  for (const glm::vec2 point : outline) add_corner(maze::to_world(point, height), {0, 1, 0}, color);
  lists_.close_face(outline.size());
}

void Blocks::add_rectangle(glm::vec2 middle, glm::vec2 half_size, float height,
                           const glm::vec4& color) {
  add_patch(rectangle_around(middle, half_size), height, color);
}

void Blocks::add_line(glm::vec2 from, glm::vec2 to, float width, float height,
                      const glm::vec4& color) {
  constexpr float cut = 0.41421356F;  // The ends are halves of a regular octagon.
  const glm::vec2 ahead = glm::normalize(to - from) * (width / 2);
  const glm::vec2 left(-ahead.y, ahead.x);
  add_patch(
      std::array{to + ahead * cut - left, to + ahead - left * cut, to + ahead + left * cut,
                 to + ahead * cut + left, from - ahead * cut + left, from - ahead + left * cut,
                 from - ahead - left * cut, from - ahead * cut - left},
      height, color);
}

void Blocks::add_prism(std::span<const glm::vec2> outline, const Solid& solid) {
  add_patch(outline, solid.top, solid.top_color);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::vec2 from = outline[i];
    const glm::vec2 to = outline[(i + 1) % outline.size()];
    add_face(std::array{maze::to_world(from, solid.bottom), maze::to_world(to, solid.bottom),
                        maze::to_world(to, solid.top), maze::to_world(from, solid.top)},
             solid.side_color);
  }
}

void Blocks::add_box(glm::vec2 middle, glm::vec2 half_size, const Solid& solid) {
  add_prism(rectangle_around(middle, half_size), solid);
}

void Blocks::add_wheel(glm::vec2 middle, float radius, float width, const glm::vec4& tyre,
                       const glm::vec4& hub) {
  constexpr int sides = 20;
  constexpr float hub_share = 0.65F;
  const glm::vec3 axle = maze::to_world(middle, radius);
  const auto spoke = [radius](int side) {
    const float angle = 2 * pi * static_cast<float>(side % sides) / sides;
    return glm::vec3(0, cosine(angle), sine(angle)) * radius;
  };
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 east = axle + glm::vec3(width / 2, 0, 0);
    const glm::vec3 west = axle - glm::vec3(width / 2, 0, 0);
    const glm::vec3 from = spoke(side);
    const glm::vec3 to = spoke(side + 1);
    add_face(std::array{west + from, west + to, east + to, east + from}, tyre);
    const auto add_flank = [&](const glm::vec3& center, const glm::vec3& a, const glm::vec3& b) {
      add_face(std::array{center, center + a * hub_share, center + b * hub_share}, hub);
      add_face(std::array{center + a * hub_share, center + a, center + b, center + b * hub_share},
               tyre);
    };
    add_flank(east, from, to);
    add_flank(west, to, from);
  }
}

void Blocks::add_corner(const glm::vec3& position, const glm::vec3& normal,
                        const glm::vec4& color) {
  lists_.positions.push_back(position);
  lists_.normals.push_back(normal);
  lists_.colors.push_back(color);
}

void Blocks::add_face(std::span<const glm::vec3> corners, const glm::vec4& color) {
  const glm::vec3 normal =
      glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  for (const glm::vec3& corner : corners) add_corner(corner, normal, color);
  lists_.close_face(corners.size());
}

}  // namespace daedal::micromouse
