// How to describe the light in a scene.
#pragma once

#include <daedal/handle.hpp>
#include <daedal/image.hpp>
#include <daedal/math.hpp>
#include <span>
#include <string_view>

namespace daedal {

/// The most lights in one scene.
inline constexpr int max_lights = 256;

/// Where light comes from.
enum class LightType {
  directional,  ///< From infinitely far away, as the sun.
  point,        ///< From a point, every way.
  spot,         ///< From a point, in a cone.
};

/// A light. Its position and direction are relative to its node.
struct Light {
  LightType type = LightType::directional;
  /// Linear.
  glm::vec3 color{1.0F};
  /// Lux for a directional light, else candela. Under pi lux a matte surface shows exactly its
  /// base colour.
  float intensity = pi;
  /// Where a point or spot light is.
  glm::vec3 position{0.0F};
  /// The way that a directional or spot light shines; any length but 0.
  glm::vec3 direction{0.0F, -1.0F, 0.0F};
  /// Metres at which a point or spot light has faded to nothing.
  float range = infinity;
  /// Radians from a spot light's axis at which it starts to fade, and is gone; at most pi / 2.
  float inner_cone_angle = 0.0F;
  float outer_cone_angle = pi / 4.0F;
  /// docs/light.md tells how many lights can.
  bool casts_shadows = false;
  /// Softens shadows on `trace`. Metres, or for a directional light the radians from its middle to
  /// its rim, at most 1: the sun's are 0.0047.
  float radius = 0.0F;
};

/// The light from every direction, which the engine copies.
struct EnvironmentMapDesc {
  /// Linear colours in rows from straight up to straight down. The middle column lies towards -Z,
  /// and +X to its right.
  std::span<const glm::vec3> panorama{};
  /// Of the panorama.
  Size size{};
  /// For `Resources::find`; may be empty.
  std::string_view name{};
};

/// What surrounds a scene.
struct Environment {
  /// From `Engine::create_skybox`; drawn behind everything.
  Texture skybox{};
  /// The linear colours of a white surface that faces up, and down, where no light shines.
  glm::vec3 sky_light{0.3F};
  glm::vec3 ground_light{0.1F};
  /// If set, it lights the scene in place of those two, and shows in reflections.
  EnvironmentMap map{};
  /// Multiplies the map's light.
  float map_intensity = 1.0F;
};

}  // namespace daedal
