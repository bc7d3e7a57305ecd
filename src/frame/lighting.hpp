// The light in one view, as back ends see it. docs/light.md has the formulas.
#pragma once

#include <array>
#include <cstdint>
#include <daedal/light.hpp>
#include <span>

#include "resources/environment_map.hpp"

namespace daedal {

// One square depth picture from a light: a cascade, a spot light's cone or a cube's face.
struct ShadowLayer {
  // From a position to (x, y, depth) times w, and w. x and y count texels from the top left corner,
  // and depth is as the layer's view wrote it: the greater is nearer to the light.
  glm::mat4 to_map{1.0F};
  // The metres across one texel, where w is 1; or one step of depth, if that is longer.
  float texel_size = 0;
};

// A light's layers in `Lighting::shadow_layers`. A point takes the first that holds it.
struct ShadowLayers {
  std::uint32_t first = 0;
  std::uint32_t count = 0;  // 0 if the light casts no shadows.
};

// What a light that casts shadows has in a traced view, where rays take the place of layers.
inline constexpr ShadowLayers traced_shadow{0, 1};

inline constexpr int max_shadow_layers = 64;

// All in texels.
namespace shadow_lookup {
// A point moves this far along its surface's unmapped normal, and towards the light.
inline constexpr float normal_offset = 2.0F;
inline constexpr float light_offset = 1.0F;
// A layer holds it if w is above 0 and it then lies at least this far inside every edge.
inline constexpr float margin = 2.0F;
}  // namespace shadow_lookup

// In both kinds, `color` includes the intensity and a matte surface's 1/pi.
struct DirectionalLight {
  glm::vec3 towards_light{0.0F};  // Unit length.
  glm::vec3 color{0.0F};
  ShadowLayers shadow{};
  float radius = 0;  // As in `Light`.
};

// Or a spot light.
struct PointLight {
  glm::vec3 position{0.0F};
  glm::vec3 color{0.0F};
  float inverse_range_squared = 0.0F;
  // With l the unit vector towards the light, it is dimmed by saturate(dot(cone, (l, 1)))^2.
  glm::vec4 cone{0.0F, 0.0F, 0.0F, 1.0F};
  ShadowLayers shadow{};
  float radius = 0;

  [[nodiscard]] bool is_spot() const { return cone != glm::vec4(0.0F, 0.0F, 0.0F, 1.0F); }
};

// The square of the distance below which a point light gets no brighter.
inline constexpr float min_light_distance_squared = 1.0e-4F;

// A bit for each of `Lighting::point_lights`, the first in the first word's lowest.
using LightMask = std::array<std::uint32_t, max_lights / 32>;
inline constexpr int light_tile_side = 64;

struct Lighting {
  std::span<const DirectionalLight> directional_lights;
  std::span<const PointLight> point_lights;
  // The point lights that can reach each square of the picture, in rows from the top left. Empty
  // if there are so few that every pixel takes them all.
  std::span<const LightMask> light_tiles;

  // Earlier views of the frame have drawn these.
  std::span<const ShadowLayer> shadow_layers;

  // With a map, the other two play no part.
  const EnvironmentMapResource* environment_map = nullptr;
  float map_intensity = 1;
  glm::vec3 sky_light{0.0F};
  glm::vec3 ground_light{0.0F};
};

}  // namespace daedal
