// The light from every direction on one square, laid out as a level of the reflection atlas is.
#pragma once

#include <cmath>
#include <daedal/math.hpp>
#include <vector>

namespace daedal {

struct OctahedralMap {
  explicit OctahedralMap(int cells_a_side)
      : side(cells_a_side), texels(index_of({side, side}) + 1, glm::vec3(0.0F)) {}

  // Each coordinate runs from 0 to `side`, both included.
  [[nodiscard]] std::size_t index_of(glm::ivec2 texel) const {
    return texel.y * (side + 1) + texel.x;
  }
  [[nodiscard]] glm::vec3& at(glm::ivec2 texel) { return texels[index_of(texel)]; }
  [[nodiscard]] const glm::vec3& at(glm::ivec2 texel) const { return texels[index_of(texel)]; }

  // Each edge is folded at its middle, so a direction on it has two texels, and straight down has
  // all four corners. This is the first of them.
  [[nodiscard]] glm::ivec2 first_twin_of(glm::ivec2 texel) const {
    const glm::ivec2 nearer = glm::min(texel, side - texel);
    return {nearer.y == 0 ? nearer.x : texel.x, nearer.x == 0 ? nearer.y : texel.y};
  }

  // Where a direction lies, with texels' centres at whole numbers.
  [[nodiscard]] glm::vec2 place_of(const glm::vec3& direction) const {
    const glm::vec3 size = glm::abs(direction);
    const glm::vec2 flat = glm::vec2(direction.x, direction.z) / (size.x + size.y + size.z);
    return ((direction.y < 0 ? turned_over(flat) : flat) + 1.0F) * (float(side) / 2);
  }

  // Calls `visit(texel, direction, solid_angle)` for each texel; the direction has unit length.
  template <typename Visit>
  void for_each_texel(const Visit& visit) const {
    const float step = 2 / float(side);
    const auto width_of = [&](int line) { return line == 0 || line == side ? step / 2 : step; };
    for (int y = 0; y <= side; ++y) {
      for (int x = 0; x <= side; ++x) {
        const glm::vec2 place = glm::vec2(x, y) * step - 1.0F;
        const float up = 1 - std::fabs(place.x) - std::fabs(place.y);
        const glm::vec2 flat = up < 0 ? turned_over(place) : place;
        const glm::vec3 point(flat.x, up, flat.y);
        const float nearness = 1 / glm::length(point);
        visit(glm::ivec2(x, y), point * nearness,
              width_of(x) * width_of(y) * nearness * nearness * nearness);
      }
    }
  }

  // Between the square's inner diamond and its corners.
  static glm::vec2 turned_over(glm::vec2 place) {
    return {std::copysign(1 - std::fabs(place.y), place.x),
            std::copysign(1 - std::fabs(place.x), place.y)};
  }

  int side;
  std::vector<glm::vec3> texels;
};

inline float brightest_channel(const glm::vec3& color) {
  return glm::max(color.r, glm::max(color.g, color.b));
}

}  // namespace daedal
