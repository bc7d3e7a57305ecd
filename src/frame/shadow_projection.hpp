// How a light looks at the scene for one shadow layer.
#pragma once

#include "frame/lighting.hpp"

namespace daedal {

// Texels along each edge of a layer that lie outside what it is fitted to: room for the lookup's
// offset and margin, and for snapping to the grid.
inline constexpr double shadow_border = shadow_lookup::normal_offset + shadow_lookup::margin + 2;

// From the world to a light's space, where +Z points towards the light.
glm::dmat3 light_space_of(const glm::vec3& towards_light);

// A square in a directional light's space.
struct ShadowSquare {
  glm::dvec2 centre{0.0};
  double width = 0;
};

// The members are as in `ViewSnapshot` and `ShadowLayer`.
struct ShadowProjection {
  // Shows `square` from the height `top` down to `bottom`.
  static ShadowProjection parallel(const glm::dmat3& light_space, const ShadowSquare& square,
                                   double bottom, double top, int side);
  // Shows all from `near` on that is at most `slope` metres to either side for each along `axis`.
  static ShadowProjection from_point(const glm::vec3& position, const glm::vec3& axis, double slope,
                                     double near, int side);

  [[nodiscard]] ShadowLayer layer(int side) const;

  glm::mat4 view_projection{1.0F};
  glm::vec4 eye{0.0F};
  glm::vec4 depth_plane{0.0F};
  float texel_size = 0;
};

}  // namespace daedal
