// What makes a theme: patterns for its surfaces, a sky, and its light.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "maze/art/noise.hpp"
#include "maze/grid.hpp"

namespace daedal::maze {

// One point of a surface.
struct Texel {
  Color color{0.0F};
  float height = 0.0F;  // Metres; the normal map comes from it.
  float alpha = 1.0F;
};

inline Texel mix(const Texel& from, const Texel& to, float share) {
  return {glm::mix(from.color, to.color, share), glm::mix(from.height, to.height, share),
          glm::mix(from.alpha, to.alpha, share)};
}

// A surface at a point, in metres from 0 to 1. On walls and posts y is the height above the floor.
using Pattern = Texel (*)(const Noise& noise, glm::vec2 at);

// The band of a wall's pattern above this height also covers its top; likewise for a post.
inline constexpr float coping_bottom = wall_height - 2 * wall_half_thickness;
inline constexpr float capital_bottom = wall_height - 2 * post_half_width;
inline constexpr float coping_middle = wall_height - wall_half_thickness;
inline constexpr glm::vec2 capital_middle{0.0F, wall_height - post_half_width};

struct Sky {
  Color zenith;
  Color horizon;
  Color nadir;
  Color sun_glow;
  Color lit_cloud;
  Color shaded_cloud;
  float cloud_cover = 0.5F;  // From 0 to 1.
};

// Linear colours: what a white surface shows under each light alone.
struct Lighting {
  glm::vec3 towards_sun;
  glm::vec3 sun;
  glm::vec3 sky;
  glm::vec3 ground;
  glm::vec3 lantern;  // One metre from the walker, who carries it.
};

struct Theme {
  std::string_view name;
  Pattern wall;
  Pattern post;  // Here x is measured from the post's middle.
  Pattern floor;
  Pattern roof;
  Sky sky;
  Lighting lighting;
  Color walker;               // One that stands out from above.
  float corner_shade = 1.0F;  // How strongly corners darken.
  // Its corridors are flooded, and some walls have a mirror or a pane in the shape of `arch`.
  bool is_glazed = false;
};

Theme brick_theme();
Theme garden_theme();
Theme temple_theme();
Theme neon_theme();
Theme mirrors_theme();

// In the order in which they follow each other.
std::span<const Theme> themes();
// A position in `themes()`; an empty name is the first. Throws for an unknown name.
std::size_t find_theme(std::string_view name);

}  // namespace daedal::maze
