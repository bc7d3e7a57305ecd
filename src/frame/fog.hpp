// A view's fog, as back ends see it. docs/post-effects.md has the formula.
#pragma once

#include <daedal/post_effects.hpp>

namespace daedal {

// Both rates count halvings, and heights are relative to the view's origin.
struct ViewFog {
  // Below its base, fog stops thickening at 2 to this power times its density.
  static constexpr float max_doublings = 40;

  [[nodiscard]] bool is_on() const { return density > 0; }
  [[nodiscard]] bool covers_sky() const { return sky_distance > 0; }
  // For a reflection view, whose eye lies behind `plane`. Only the way from there on has fog, since
  // the mirror takes the rest.
  [[nodiscard]] ViewFog beyond(const glm::vec4& plane, const glm::vec4& eye,
                               bool transparent) const;

  glm::vec3 color{0.0F};
  float density = 0;   // Of light, for each metre at the base.
  float thinning = 0;  // Of the density, for each metre upwards.
  float base = 0;
  float sky_distance = 0;  // Finite; 0 if the sky is clear.
  float camera_height = 0;
  glm::vec4 mirror_plane{0.0F, 0.0F, 0.0F, 1.0F};  // Positive where there is fog.
};

// Throws if it makes no sense.
void check_fog(const Fog& fog);

// `camera` is in the world. A transparent background has no sky to cover.
ViewFog place_fog(const Fog& fog, const glm::vec3& camera, const glm::vec3& origin,
                  bool transparent);

}  // namespace daedal
