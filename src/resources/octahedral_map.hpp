// The light from every direction on one square, laid out as a level of the reflection atlas is.
#pragma once

#include <cmath>
#include <daedal/math.hpp>
#include <vector>

namespace daedal {

struct OctahedralMap {
  explicit OctahedralMap(int texels_a_side)
      : side(texels_a_side), texels(static_cast<std::size_t>(side) * side, glm::vec3(0.0F)) {}

  [[nodiscard]] glm::vec3& at(glm::ivec2 texel) { return texels[texel.y * side + texel.x]; }
  [[nodiscard]] const glm::vec3& at(glm::ivec2 texel) const {
    return texels[texel.y * side + texel.x];
  }

  // The texel that one just outside the square continues. Each edge is folded at its middle.
  [[nodiscard]] glm::ivec2 folded(glm::ivec2 texel) const {
    const int last = side - 1;
    if (texel.x < 0 || texel.x > last) texel = {texel.x < 0 ? 0 : last, last - texel.y};
    if (texel.y < 0 || texel.y > last) texel = {last - texel.x, texel.y < 0 ? 0 : last};
    return texel;
  }

  // Where a direction lies, with texels' centres at whole numbers.
  [[nodiscard]] glm::vec2 place_of(const glm::vec3& direction) const {
    const glm::vec3 size = glm::abs(direction);
    const glm::vec2 flat = glm::vec2(direction.x, direction.z) / (size.x + size.y + size.z);
    return ((direction.y < 0 ? turned_over(flat) : flat) + 1.0F) * (float(side) / 2) - 0.5F;
  }

  // Calls `visit(texel, direction, solid_angle)` for each texel; the direction has unit length.
  template <typename Visit>
  void for_each_texel(const Visit& visit) const {
    const float step = 2 / float(side);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const glm::vec2 place = (glm::vec2(x, y) + 0.5F) * step - 1.0F;
        const float up = 1 - std::fabs(place.x) - std::fabs(place.y);
        const glm::vec2 flat = up < 0 ? turned_over(place) : place;
        const glm::vec3 point(flat.x, up, flat.y);
        const float nearness = 1 / glm::length(point);
        visit(glm::ivec2(x, y), point * nearness, step * step * nearness * nearness * nearness);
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
