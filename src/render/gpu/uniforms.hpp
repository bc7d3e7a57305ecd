// The shaders' uniform blocks, in the std140 layout of shaders/blocks.glsl.
#pragma once

#include <array>
#include <cstddef>
#include <daedal/scene.hpp>
#include <span>

#include "frame/snapshot.hpp"

namespace daedal::gpu {

// Shaders are specialised for each number of lights of a kind up to this, and loop over more.
inline constexpr std::size_t max_unrolled_lights = 4;

// The length of the array of lights in a view's shaders.
std::size_t light_capacity(const ViewSnapshot& view);

struct LightUniforms {
  glm::vec4 place{0.0F};  // Towards the light; or its position and inverse squared range.
  glm::vec4 color{0.0F};
};

struct ViewUniforms {
  explicit ViewUniforms(const ViewSnapshot& view);

  // The block ends where the shaders' array of lights does.
  [[nodiscard]] std::span<const std::byte> bytes(std::size_t light_capacity) const;

  glm::mat4 view_projection;
  std::array<glm::vec4, 3> sky_rays;  // Columns, from clip x, y and 1 to cube map coordinates.
  glm::vec4 level_ambient;            // On a surface that faces the horizon.
  glm::vec4 upward_ambient;           // What facing straight up adds to that.
  glm::ivec4 light_counts;            // Directional, point.
  std::array<LightUniforms, max_lights> lights{};  // The directional ones first.
};

struct MaterialUniforms {
  explicit MaterialUniforms(const Surface& surface);

  glm::vec4 base_color;
  glm::vec4 emissive;
  float normal_scale;
  float alpha_cutoff;
  glm::vec2 padding{0.0F};
};

struct ObjectUniforms {
  explicit ObjectUniforms(const Draw& draw);

  std::array<glm::vec4, 4> model{};          // Columns.
  std::array<glm::vec4, 3> normal_matrix{};  // Columns.
  float handedness;                          // -1 if mirrored.
  glm::vec3 padding{0.0F};
};

}  // namespace daedal::gpu
