#include "frame/fog.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/checks.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

// These keep the formula's products within a float.
constexpr float max_fog_density = 1.0e6F;
constexpr float min_fog_height = 1.0e-6F;
constexpr float max_fog_distance = 1.0e12F;

}  // namespace

void check_fog(const Fog& fog) {
  constexpr Rules rules{"a fog"};
  rules.require(fog.density >= 0 && fog.density <= max_fog_density,
                "density must be from 0 to 1000000");
  rules.require(is_finite(fog.color), "colour must be finite");
  rules.require(fog.height >= min_fog_height, "height must be at least 0.000001");
  rules.require(std::isfinite(fog.base), "base must be finite");
  rules.require(fog.sky_distance >= 0, "sky distance must not be negative");
}

ViewFog ViewFog::beyond(const glm::vec4& plane, const glm::vec4& eye, bool transparent) const {
  ViewFog fog = *this;
  fog.mirror_plane = plane;
  if (eye.w != 0) fog.camera_height = eye.y - plane.y * glm::dot(plane, eye);
  if (transparent) fog.sky_distance = 0;
  return fog;
}

ViewFog place_fog(const Fog& fog, const glm::vec3& camera, const glm::vec3& origin,
                  bool transparent) {
  if (fog.density == 0) return {};
  constexpr float halvings = std::numbers::log2e_v<float>;
  return {.color = glm::clamp(fog.color, 0.0F, 1.0F),
          .density = fog.density * halvings,
          .thinning = halvings / fog.height,
          .base = std::clamp(fog.base - origin.y, -max_fog_distance, max_fog_distance),
          .sky_distance = transparent ? 0 : std::min(fog.sky_distance, max_fog_distance),
          .camera_height = camera.y - origin.y};
}

}  // namespace daedal
