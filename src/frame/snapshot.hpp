// Everything that a back end needs for one frame. It lives in the frame's arena and never changes.
//
// Positions are relative to `ViewSnapshot::origin`, a whole-numbered point near the camera, so that
// floats stay precise far from the world's origin. Back ends apply `Draw::model` and then
// `view_projection` and never their product: meshes that meet exactly then still do on screen.
#pragma once

#include <cstdint>
#include <daedal/camera.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x3.hpp>
#include <span>

#include "resources/mesh.hpp"
#include "resources/target.hpp"
#include "resources/texture.hpp"
#include "scene/instance.hpp"

namespace daedal {

// What a draw's shading does. Together these are its effect: they pick a shader or kernel stages.
namespace feature {
inline constexpr std::uint32_t lit = 1U << 0U;
inline constexpr std::uint32_t base_color_texture = 1U << 1U;
inline constexpr std::uint32_t normal_texture = 1U << 2U;  // Only with `lit`.
inline constexpr std::uint32_t vertex_colors = 1U << 3U;
inline constexpr std::uint32_t double_sided = 1U << 4U;
inline constexpr std::uint32_t cutout = 1U << 5U;
inline constexpr std::uint32_t blend = 1U << 6U;
inline constexpr unsigned bit_count = 7;
}  // namespace feature

// A material as one mesh shows it, with any draw parameters applied. Draws that shade alike point
// to the same one.
struct Surface {
  std::uint32_t features = 0;
  glm::vec4 base_color{1.0F};
  glm::vec3 emissive{0.0F};
  float normal_scale = 1.0F;
  float alpha_cutoff = 0.5F;
  const TextureResource* base_color_texture = nullptr;  // Set with its feature.
  const TextureResource* normal_texture = nullptr;      // Set with its feature.

  [[nodiscard]] bool has(std::uint32_t any_of) const { return (features & any_of) != 0; }
};

// What differs from the draw before in the same list. The first draw changes everything.
struct StateChanges {
  bool effect = true;
  bool geometry = true;
  bool material = true;
};

// One part of one instance's mesh.
struct Draw {
  std::uint32_t instance = 0;  // In `FrameSnapshot::instances`.
  std::uint32_t part = 0;      // In `mesh->parts`.
  const MeshResource* mesh = nullptr;
  const Surface* surface = nullptr;
  glm::mat4x3 model{1.0F};
  glm::mat3 normal_matrix{1.0F};  // Normals and tangents are normalised at each vertex.
  bool mirrored = false;          // Fronts are clockwise, and bitangents change sign.
  StateChanges changes;
};

// In both kinds, `color` includes the intensity and a matte surface's 1/pi.
struct DirectionalLight {
  glm::vec3 towards_light{0.0F};  // Unit length.
  glm::vec3 color{0.0F};
};

struct PointLight {
  glm::vec3 position{0.0F};
  glm::vec3 color{0.0F};
  float inverse_range_squared = 0.0F;
};

// The square of the distance below which a point light gets no brighter.
inline constexpr float min_light_distance_squared = 1.0e-4F;

// The world direction through a point of the picture, at any length, is
// `centre + x * right + y * up`, where x and y run from -1 to 1, rightwards and upwards.
struct SkyRays {
  glm::vec3 centre{0.0F};
  glm::vec3 right{0.0F};
  glm::vec3 up{0.0F};
};

// Drawn in this order: opaque, sky or background, blended.
struct ViewSnapshot {
  TargetResource* target = nullptr;
  glm::vec3 origin{0.0F};
  // To clip space: x right and y up from -w to w; z from w at the near plane to 0 at the far one.
  // The greater depth wins, and the earlier draw wins a tie.
  glm::mat4 view_projection{1.0F};
  // The eye (w = 1), or the direction towards an orthographic camera (w = 0).
  glm::vec4 eye{0.0F};

  std::span<const Draw> opaque;   // Cut-outs too.
  std::span<const Draw> blended;  // Back to front; they test depth and do not write it.

  std::span<const DirectionalLight> directional_lights;
  std::span<const PointLight> point_lights;
  glm::vec3 sky_light{0.0F};
  glm::vec3 ground_light{0.0F};
  ToneMapping tone_mapping = ToneMapping::neutral;

  const TextureResource* skybox = nullptr;
  SkyRays sky_rays;
  glm::vec3 background{0.0F};
};

struct FrameSnapshot {
  std::span<const Instance> instances;
  std::span<const ViewSnapshot> views;
};

}  // namespace daedal
