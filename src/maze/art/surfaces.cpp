// Turning a theme's patterns into textures, with the shade of corners baked in.
#include "maze/art/surfaces.hpp"

#include <vector>

namespace daedal::maze {
namespace {

constexpr int texture_side = 512;

// One square metre of a pattern, sampled at the centres of a grid that repeats.
class Swatch {
 public:
  template <typename Sample>
  Swatch(int side, const Sample& sample) : side_(side) {
    texels_.reserve(cell_count({side, side}));
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) texels_.push_back(sample(metres(x, y)));
    }
  }

  // A texture of as many repeats as fit, its colours multiplied by `brightness(metres)`.
  template <typename Brightness>
  [[nodiscard]] SurfaceImages bake(const Brightness& brightness) const {
    const Size size{texture_side, texture_side};
    SurfaceImages images{Image(size), Image(size)};
    for (int y = 0; y < texture_side; ++y) {
      const int row = texture_side - 1 - y;
      for (int x = 0; x < texture_side; ++x) {
        const Texel& texel = at(x, y);
        images.color.at(x, row) = to_pixel(texel.color * brightness(metres(x, y)), texel.alpha);
        images.normals.at(x, row) = to_pixel(normal(x, y) * 0.5F + 0.5F);
      }
    }
    return images;
  }

 private:
  [[nodiscard]] glm::vec2 metres(int x, int y) const {
    return (glm::vec2(x, y) + 0.5F) / float(side_);
  }

  [[nodiscard]] const Texel& at(int x, int y) const {
    return texels_[(y & (side_ - 1)) * side_ + (x & (side_ - 1))];
  }

  [[nodiscard]] glm::vec3 normal(int x, int y) const {
    return glm::normalize(glm::vec3(at(x - 1, y).height - at(x + 1, y).height,
                                    at(x, y - 1).height - at(x, y + 1).height, 2 / float(side_)));
  }

  int side_;  // A power of two.
  std::vector<Texel> texels_;
};

// Signed metres from the nearest post's middle.
float from_post(float along) { return fraction_of(along + 0.5F) - 0.5F; }

}  // namespace

SurfaceImages paint_wall(const Theme& theme, const Noise& noise) {
  const Swatch swatch(texture_side, [&](glm::vec2 at) {
    const float x = from_post(at.x);
    return std::abs(x) < post_half_width ? theme.post(noise, {x, at.y}) : theme.wall(noise, at);
  });
  return swatch.bake([&](glm::vec2 at) {
    const float past_post = std::abs(from_post(at.x)) - post_half_width;
    const float beside_post = past_post > 0 ? 0.42F * glow(past_post, 0.2F) : 0.0F;
    const float above_floor = 0.3F * glow(at.y, 0.22F) + 0.16F * ramp(1, 0, at.y);
    return (1 - theme.corner_shade * beside_post) * (1 - theme.corner_shade * above_floor);
  });
}

SurfaceImages paint_floor(const Theme& theme, const Noise& noise) {
  const Swatch swatch(texture_side / 2, [&](glm::vec2 at) { return theme.floor(noise, at); });
  // The shade ends before a cell's middle, and on an open side the post is nearer than any wall.
  // So the quarters agree wherever they can meet.
  const auto light = [&](float distance) {
    return 1 - theme.corner_shade * 0.55F * glow(distance, 0.4F);
  };
  return swatch.bake([&](glm::vec2 at) {
    const glm::vec2 to_walls = glm::min(at, 2.0F - at) - wall_half_thickness;
    const glm::vec2 to_post = glm::vec2(from_grid(at.x, 1), from_grid(at.y, 1)) - post_half_width;
    return std::min(light(to_walls.x) * light(to_walls.y),
                    light(glm::length(glm::max(to_post, 0.0F))));
  });
}

SurfaceImages paint_roof(const Theme& theme, const Noise& noise) {
  const Swatch swatch(texture_side, [&](glm::vec2 at) { return theme.roof(noise, at); });
  return swatch.bake([](glm::vec2) { return 1.0F; });
}

}  // namespace daedal::maze
