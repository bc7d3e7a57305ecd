// Filling the shaders' uniform blocks from a snapshot.
#include "render/gpu/uniforms.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace daedal::gpu {
namespace {

// A snapshot's clip space has y up, and a device's has it down.
glm::mat4 with_y_down(glm::mat4 view_projection) {
  for (int column = 0; column < 4; ++column) view_projection[column].y *= -1.0F;
  return view_projection;
}

glm::vec4 cube_map_direction(const glm::vec3& world) { return {world.x, world.y, -world.z, 0.0F}; }

glm::uvec4 layer_range(const ShadowLayers& layers) {
  return {layers.first, layers.first + layers.count, 0, 0};
}

glm::vec3 head_on_reflectance(const MaterialDesc& material) {
  const float root = (material.ior - 1) / (material.ior + 1);
  return material.specular_color * (root * root);
}

glm::vec3 halvings_in_a_metre(const MaterialDesc& material) {
  // Finite, so that no thickness still absorbs nothing.
  constexpr float total = 1.0e20F;
  glm::vec3 halvings(0.0F);
  if (material.attenuation_distance == infinity) return halvings;
  for (int channel = 0; channel < 3; ++channel) {
    const float left = material.attenuation_color[channel];
    halvings[channel] = std::min(-std::log2(left) / material.attenuation_distance, total);
  }
  return halvings;
}

}  // namespace

std::size_t light_capacity(std::size_t directional, std::size_t point) {
  if (std::max(directional, point) > max_unrolled_lights) return max_lights;
  return std::max<std::size_t>(directional + point, 1);  // GLSL has no empty arrays.
}

float refraction_blur(const MaterialDesc& material) {
  return std::clamp(2 * material.ior - 2, 0.0F, 1.0F);
}

ViewUniforms::ViewUniforms(const ViewSnapshot& view, std::size_t first_tile_texel)
    : view_projection(with_y_down(view.view_projection)),
      sky_rays{cube_map_direction(view.sky_rays.right), cube_map_direction(-view.sky_rays.up),
               cube_map_direction(view.sky_rays.centre)},
      origin(view.origin, 0.0F),
      eye(view.eye),
      depth_plane(view.depth_plane),
      size(view.size.width, view.size.height, 0, 0),
      level_ambient((view.lighting.sky_light + view.lighting.ground_light) * 0.5F, 0.0F),
      upward_ambient((view.lighting.sky_light - view.lighting.ground_light) * 0.5F, 0.0F),
      backdrop_levels(std::log2(static_cast<float>(view.size.width))),
      directional_lights(static_cast<std::int32_t>(view.lighting.directional_lights.size())),
      point_lights(static_cast<std::int32_t>(view.lighting.point_lights.size())),
      first_tile(static_cast<std::int32_t>(first_tile_texel)),
      tiles_in_row((view.size.width + light_tile_side - 1) / light_tile_side),
      fog(view.fog),
      background(glm::clamp(view.background, 0.0F, 1.0F), 1.0F) {
  const EnvironmentMapResource* map = view.lighting.environment_map;
  if (map == nullptr) return;
  for (std::size_t term = 0; term < irradiance.size(); ++term) {
    irradiance.at(term) = {map->irradiance.at(term), 0.0F};
  }
  constexpr float texel_scale =
      float{std::numeric_limits<std::uint16_t>::max()} / reflection_atlas::max_texel;
  map_intensity = view.lighting.map_intensity;
  reflection_scale = map->peak * map_intensity * texel_scale * texel_scale;
}

LightUniforms::LightUniforms(const Lighting& lighting) {
  std::size_t next = 0;
  for (const DirectionalLight& light : lighting.directional_lights) {
    each.at(next++) = {
        {light.towards_light, 0.0F}, {light.color, 0.0F}, {}, layer_range(light.shadow)};
  }
  for (const PointLight& light : lighting.point_lights) {
    each.at(next++) = {{light.position, light.inverse_range_squared},
                       {light.color, 0.0F},
                       light.cone,
                       layer_range(light.shadow)};
  }
}

ShadowLayerUniforms::ShadowLayerUniforms(const Lighting& lighting) {
  std::size_t next = 0;
  for (const ShadowLayer& layer : lighting.shadow_layers) {
    each.at(next++) = {layer.to_map, glm::vec4(layer.texel_size)};
  }
}

MaterialUniforms::MaterialUniforms(const Surface& surface, const TexturePlan& plan)
    : base_color(surface.base_color),
      emissive(surface.emissive),
      normal_scale(surface.material->normal_scale),
      reflectance(head_on_reflectance(*surface.material)),
      specular(surface.material->specular),
      metallic(surface.material->metallic),
      roughness(surface.material->roughness),
      occlusion_strength(surface.material->occlusion_strength),
      alpha_cutoff(surface.alpha_cutoff),
      sheen_color(surface.material->sheen_color),
      sheen_roughness(surface.material->sheen_roughness),
      clearcoat(surface.material->clearcoat),
      clearcoat_roughness(surface.material->clearcoat_roughness),
      clearcoat_normal_scale(surface.material->clearcoat_normal_scale),
      transmission(surface.material->transmission),
      absorption(halvings_in_a_metre(*surface.material)),
      thickness(surface.thickness),
      // In glTF an index of 0 stands for an infinite one.
      inverse_ior(surface.material->ior > 0 ? 1 / surface.material->ior : 0),
      blur(refraction_blur(*surface.material)) {
  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    if (!plan.has(slot)) continue;
    const glm::mat3x2& matrix = surface.textures.at(slot).transform;
    uv_transforms.at(plan.uv.at(slot)) = {glm::vec4(matrix[0].x, matrix[1].x, matrix[2].x, 0.0F),
                                          glm::vec4(matrix[0].y, matrix[1].y, matrix[2].y, 0.0F)};
  }
}

std::size_t MaterialUniforms::size(const TexturePlan& plan) {
  const std::size_t unused = material_slots.size() - std::max<std::size_t>(plan.uv_count, 1);
  return sizeof(MaterialUniforms) - unused * sizeof(UvTransform);
}

WaveUniforms::WaveUniforms(const Waves& waves)
    : phases(waves.phases),
      longest_height(waves.longest_height),
      mean_squared_slope(waves.mean_squared_slope) {}

MirrorUniforms::MirrorUniforms(const Mirror& mirror)
    : view_projection(mirror.view_projection),
      normal(mirror.normal),
      farthest(mirror.farthest),
      size(mirror.size.width, mirror.size.height, 0, 0) {}

ObjectUniforms::ObjectUniforms(const Draw& draw, std::uint32_t node_id)
    : handedness(draw.mirrored ? -1.0F : 1.0F), id(node_id) {
  for (int column = 0; column < 4; ++column) model[column] = {draw.model[column], 0.0F};
  for (int column = 0; column < 3; ++column) {
    normal_matrix[column] = {draw.normal_matrix[column], 0.0F};
  }
}

}  // namespace daedal::gpu
