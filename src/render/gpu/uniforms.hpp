// The shaders' uniform blocks, in the std140 layout of shaders/blocks.glsl.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "frame/mirror.hpp"
#include "frame/snapshot.hpp"
#include "frame/waves.hpp"
#include "render/gpu/texture_plan.hpp"

namespace daedal::gpu {

// Shaders are specialised for each number of lights of a kind up to this, and loop over more.
inline constexpr std::size_t max_unrolled_lights = 4;

// The length of the array of lights in shaders for this many of each kind.
std::size_t light_capacity(std::size_t directional, std::size_t point);

// How much of the way to a picture of one pixel a rough surface blurs what lies behind it.
float refraction_blur(const MaterialDesc& material);

struct FrameUniforms {
  std::int32_t first_texel = 0;  // Of this frame, in the stream's table.
  glm::vec3 padding{0.0F};
};

struct ViewUniforms {
  ViewUniforms(const ViewSnapshot& view, std::size_t first_tile_texel);

  glm::mat4 view_projection;
  std::array<glm::vec4, 3> sky_rays;  // Columns, from clip x, y and 1 to cube map coordinates.
  glm::vec4 origin;
  glm::vec4 eye;
  glm::vec4 depth_plane;
  glm::vec4 size;
  glm::vec4 level_ambient;   // Without a map, on a surface that faces the horizon.
  glm::vec4 upward_ambient;  // What facing straight up adds to that.
  std::array<glm::vec4, 9> irradiance{};
  float map_intensity = 0;
  float reflection_scale = 0;  // From the square of what the atlas gives to light.
  float backdrop_levels;       // The level of the backdrop at which it is one pixel wide.
  std::int32_t directional_lights;
  std::int32_t point_lights;
  std::int32_t first_tile;  // A texel of the frame's stream.
  std::int32_t tiles_in_row;
  float padding = 0;
  ViewFog fog;
  glm::vec4 background;
};

// The block ends where the shaders' array does.
struct LightUniforms {
  struct Entry {
    glm::vec4 place;  // Towards the light; or its position and inverse squared range.
    glm::vec4 color;
    glm::vec4 cone;
    glm::uvec4 shadow_layers;  // The first, and the one after the last.
  };

  explicit LightUniforms(const Lighting& lighting);

  std::array<Entry, max_lights> each{};  // The directional ones first.
};

struct ShadowLayerUniforms {
  struct Entry {
    glm::mat4 to_map;
    glm::vec4 texel_size;
  };

  explicit ShadowLayerUniforms(const Lighting& lighting);

  std::array<Entry, max_shadow_layers> each{};
};

struct MaterialUniforms {
  using UvTransform = std::array<glm::vec4, 2>;  // Rows.

  MaterialUniforms(const Surface& surface, const TexturePlan& plan);
  // Up to the end of the shaders' array of transforms. Waves, a mirror and an effect follow.
  static std::size_t size(const TexturePlan& plan);

  glm::vec4 base_color;
  glm::vec3 emissive;
  float normal_scale;
  glm::vec3 reflectance;  // Head on, from the index of refraction and the specular colour.
  float specular;
  float metallic;
  float roughness;
  float occlusion_strength;
  float alpha_cutoff;
  glm::vec3 sheen_color;
  float sheen_roughness;
  float clearcoat;
  float clearcoat_roughness;
  float clearcoat_normal_scale;
  float transmission;
  glm::vec3 absorption;  // How often light is halved in a metre.
  float thickness;
  float inverse_ior;
  float blur;
  glm::vec2 padding{0.0F};
  TexturePlan::PerSlot<UvTransform> uv_transforms{};
};

struct WaveUniforms {
  explicit WaveUniforms(const Waves& waves);

  std::array<glm::vec4, Waves::count> phases;
  float longest_height;
  float mean_squared_slope;
  glm::vec2 padding{0.0F};
};

struct MirrorUniforms {
  explicit MirrorUniforms(const Mirror& mirror);

  glm::mat4 view_projection;
  glm::vec3 normal;
  float farthest;
  glm::vec4 size;  // Of its view, in pixels.
};

// One draw call takes up to this many, as an array.
inline constexpr std::size_t max_instances = 64;

struct ObjectUniforms {
  ObjectUniforms(const Draw& draw, std::uint32_t node_id);

  std::array<glm::vec4, 4> model{};          // Columns.
  std::array<glm::vec4, 3> normal_matrix{};  // Columns.
  float handedness;                          // -1 if mirrored.
  std::uint32_t id;
  glm::vec2 padding{0.0F};
};

// Where a pose lies, in texels of the frame's stream.
struct StagedPose {
  std::int32_t first_joint = 0;
  std::int32_t first_morph = 0;
  std::int32_t morph_count = 0;
};

struct PoseUniforms {
  StagedPose staged;
  // As in the mesh's `BendingLayout`.
  std::int32_t vertex_count = 0;
  std::int32_t first_influence = 0;
  std::int32_t first_displacement = 0;
  std::uint32_t mesh_is_streamed = 0;
  std::uint32_t padding = 0;
};

// The twin of the block in shaders/guide.glsl.
struct MotionUniforms {
  glm::mat4 previous_place_of;
  StagedPose previous_pose;
  float streak_share;
};

}  // namespace daedal::gpu
