// Filling the shaders' uniform blocks from a snapshot.
#include "render/gpu/uniforms.hpp"

#include <algorithm>

namespace daedal::gpu {
namespace {

// A snapshot's clip space has y up, and a device's has it down.
glm::mat4 with_y_down(glm::mat4 view_projection) {
  for (int column = 0; column < 4; ++column) view_projection[column].y *= -1.0F;
  return view_projection;
}

glm::vec4 cube_map_direction(const glm::vec3& world) { return {world.x, world.y, -world.z, 0.0F}; }

}  // namespace

std::size_t light_capacity(const ViewSnapshot& view) {
  const std::size_t directional = view.lighting.directional_lights.size();
  const std::size_t point = view.lighting.point_lights.size();
  if (std::max(directional, point) > max_unrolled_lights) return max_lights;
  return std::max<std::size_t>(directional + point, 1);  // GLSL has no empty arrays.
}

ViewUniforms::ViewUniforms(const ViewSnapshot& view)
    : view_projection(with_y_down(view.view_projection)),
      sky_rays{cube_map_direction(view.sky_rays.right), cube_map_direction(-view.sky_rays.up),
               cube_map_direction(view.sky_rays.centre)},
      level_ambient((view.lighting.sky_light + view.lighting.ground_light) * 0.5F, 0.0F),
      upward_ambient((view.lighting.sky_light - view.lighting.ground_light) * 0.5F, 0.0F),
      light_counts(view.lighting.directional_lights.size(), view.lighting.point_lights.size(), 0,
                   0) {
  std::size_t next = 0;
  for (const DirectionalLight& light : view.lighting.directional_lights) {
    lights.at(next++) = {{light.towards_light, 0.0F}, {light.color, 0.0F}};
  }
  for (const PointLight& light : view.lighting.point_lights) {
    lights.at(next++) = {{light.position, light.inverse_range_squared}, {light.color, 0.0F}};
  }
}

std::span<const std::byte> ViewUniforms::bytes(std::size_t light_capacity) const {
  const std::size_t unused = (lights.size() - light_capacity) * sizeof(LightUniforms);
  return std::as_bytes(std::span(this, 1)).first(sizeof(ViewUniforms) - unused);
}

MaterialUniforms::MaterialUniforms(const Surface& surface)
    : base_color(surface.base_color),
      emissive(surface.emissive, 0.0F),
      normal_scale(surface.material->normal_scale),
      alpha_cutoff(surface.alpha_cutoff) {}

ObjectUniforms::ObjectUniforms(const Draw& draw) : handedness(draw.mirrored ? -1.0F : 1.0F) {
  for (int column = 0; column < 4; ++column) model[column] = {draw.model[column], 0.0F};
  for (int column = 0; column < 3; ++column) {
    normal_matrix[column] = {draw.normal_matrix[column], 0.0F};
  }
}

}  // namespace daedal::gpu
