// Checks a material's numbers, textures and passes.
#include "resources/material.hpp"

#include <algorithm>

#include "assets/texture_slots.hpp"
#include "core/geometry.hpp"
#include "resources/store.hpp"

namespace daedal {
namespace {

void check_material_numbers(const MaterialDesc& desc) {
  if (!is_finite(desc.base_color) || !is_finite(desc.emissive) ||
      !is_finite(glm::vec3(desc.normal_scale, desc.clearcoat_normal_scale, desc.alpha_cutoff))) {
    fail(ErrorKind::invalid_argument, "a material's numbers must be finite");
  }
  const auto require = [](bool holds, std::string_view name, std::string_view rule, float value) {
    if (holds) return;
    fail(ErrorKind::invalid_argument, "a material's {} must be {}, not {}", name, rule, value);
  };
  const auto fraction = [&require](std::string_view name, float value) {
    require(value >= 0 && value <= 1, name, "from 0 to 1", value);
  };
  const auto amount = [&require](std::string_view name, float value) {
    require(value >= 0 && value < infinity, name, "finite and not negative", value);
  };
  fraction("metallic", desc.metallic);
  fraction("roughness", desc.roughness);
  fraction("occlusion_strength", desc.occlusion_strength);
  fraction("specular", desc.specular);
  fraction("clearcoat", desc.clearcoat);
  fraction("clearcoat_roughness", desc.clearcoat_roughness);
  fraction("sheen_roughness", desc.sheen_roughness);
  fraction("transmission", desc.transmission);
  amount("thickness", desc.thickness);
  fraction("wave_steepness", desc.wave_steepness);
  amount("wave_speed", desc.wave_speed);
  require(desc.wave_length >= 1.0e-4F && desc.wave_length <= 1.0e5F, "wave_length",
          "from 0.0001 to 100000", desc.wave_length);
  for (int channel = 0; channel < 3; ++channel) {
    amount("specular_color", desc.specular_color[channel]);
    fraction("sheen_color", desc.sheen_color[channel]);
    fraction("attenuation_color", desc.attenuation_color[channel]);
  }
  require(desc.ior == 0 || (desc.ior >= 1 && desc.ior < infinity), "ior",
          "0, or finite and at least 1", desc.ior);
  require(desc.attenuation_distance > 0, "attenuation_distance", "above 0",
          desc.attenuation_distance);
}

void check_uv_mapping(const UvMapping& mapping, std::string_view slot) {
  if (mapping.uv_set != 0 && mapping.uv_set != 1) {
    fail(ErrorKind::invalid_argument, "a material's {}_texture must use uv set 0 or 1, not {}",
         slot, mapping.uv_set);
  }
  if (!is_finite(mapping.offset) || !is_finite(glm::vec3(mapping.scale, mapping.rotation))) {
    fail(ErrorKind::invalid_argument, "the mapping of a material's {}_texture must be finite",
         slot);
  }
}

}  // namespace

MaterialResource ResourceStore::checked_material(const MaterialDesc& desc) const {
  check_material_numbers(desc);
  for (const MaterialSlotInfo& slot : material_slots) {
    const auto& [texture, mapping] = desc.*slot.member;
    check_uv_mapping(mapping, slot.name);
    if (texture && get(texture).is_skybox) {
      fail(ErrorKind::invalid_argument, "a skybox cannot be a material's texture");
    }
  }
  for (const Texture normals :
       {desc.normal_texture.texture, desc.clearcoat_normal_texture.texture}) {
    if (normals && get(normals).color_space != ColorSpace::linear) {
      fail(ErrorKind::invalid_argument, "a normal texture must be made with ColorSpace::linear");
    }
  }
  if (desc.passes.size() > max_passes) {
    fail(ErrorKind::limit, "a material can have at most {} passes, not {}", max_passes,
         desc.passes.size());
  }
  check_if_set(desc.effect);
  for (const MaterialPass& pass : desc.passes) {
    check_if_set(pass.effect);
    has_had_see_through_passes_ |= pass.depth_test != DepthTest::visible;
  }

  MaterialResource material{.desc = desc, .pass_count = desc.passes.size()};
  std::ranges::copy(desc.passes, material.pass_room.begin());
  if (!desc.passes.empty()) material.desc.effect = {};
  material.desc.passes = {};
  material.desc.name = {};
  return material;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the store holds.
void ResourceStore::update_material(Material material, const MaterialDesc& desc) {
  MaterialResource& resource = edit(material);
  MaterialResource updated = checked_material(desc);
  updated.values = std::move(resource.values);
  resource = std::move(updated);
}

}  // namespace daedal
