#include "frame/material_surface.hpp"

#include "frame/mirror.hpp"

namespace daedal {
namespace {

bool is_plainly_opaque(const MaterialPass& pass) {
  return pass.blend == Blend::none && pass.depth_test == DepthTest::visible && pass.writes_depth;
}

std::uint32_t lighting_features(const MaterialDesc& material, const BoundEffect* effect) {
  std::uint32_t layers = 0;
  if (material.clearcoat > 0) layers |= feature::clearcoat;
  if (material.sheen_color != glm::vec3(0.0F)) layers |= feature::sheen;
  if (material.transmission > 0) layers |= feature::transmission;
  if (material.wave_steepness > 0) layers |= feature::waves;
  const bool has_metal = material.metallic > 0 || writes(effect, effects::Field::metallic);
  if (layers != 0 || has_metal || material.specular > 0) layers |= feature::glossy;
  return feature::lit | layers;
}

std::uint32_t features_of(const SurfaceRecipe& recipe, const MeshResource& mesh) {
  const MaterialPass& pass = recipe.pass;
  std::uint32_t features = 0;
  if (!mesh.colors.empty()) features |= feature::vertex_colors;
  if (pass.cull == Cull::none) features |= feature::double_sided;
  if (pass.cull == Cull::front && mesh.primitive == Primitive::triangle) {
    features |= feature::backs_only;
  }
  const bool effect_cuts_out = recipe.effect != nullptr && pass.blend == Blend::none &&
                               recipe.effect->resource->compiled.cuts_out;
  if (recipe.material.alpha_mode == AlphaMode::cutout || effect_cuts_out) {
    features |= feature::cutout;
  }
  if (recipe.is_overlay || !is_plainly_opaque(pass)) features |= feature::blend;
  if (pass.unlit || mesh.normals.empty()) return features;
  return features | lighting_features(recipe.material, recipe.effect);
}

// The slots whose textures would change the picture.
std::uint32_t useful_slots(const Surface& surface, const MeshResource& mesh) {
  using enum MaterialSlot;
  if (mesh.uvs.empty()) return 0;
  std::uint32_t slots = bit_of(base_color);
  if (surface.has(feature::lit)) slots |= bit_of(normal) | bit_of(occlusion) | bit_of(emissive);
  if (surface.has(feature::glossy)) {
    slots |= bit_of(metallic_roughness) | bit_of(specular) | bit_of(specular_color);
  }
  if (surface.has(feature::clearcoat)) {
    slots |= bit_of(clearcoat) | bit_of(clearcoat_roughness) | bit_of(clearcoat_normal);
  }
  if (surface.has(feature::sheen)) slots |= bit_of(sheen_color) | bit_of(sheen_roughness);
  if (surface.has(feature::transmission)) slots |= bit_of(transmission) | bit_of(thickness);
  if (mesh.tangents.empty()) slots &= ~(bit_of(normal) | bit_of(clearcoat_normal));
  return slots;
}

glm::mat3x2 uv_matrix(const UvMapping& mapping) {
  if (mapping.rotation == 0) return {{mapping.scale.x, 0}, {0, mapping.scale.y}, mapping.offset};
  const float along = cosine(mapping.rotation);
  const float across = sine(mapping.rotation);
  return {glm::vec2(along, -across) * mapping.scale.x, glm::vec2(across, along) * mapping.scale.y,
          mapping.offset};
}

}  // namespace

MaterialPass only_pass_of(const MaterialDesc& material) {
  const bool blends = material.alpha_mode == AlphaMode::blend;
  return {.effect = material.effect,
          .blend = blends ? Blend::alpha : Blend::none,
          .writes_depth = !blends,
          .cull = material.double_sided ? Cull::none : Cull::back,
          .unlit = material.unlit};
}

const MaterialPass* body_among(std::span<const MaterialPass> passes) {
  const MaterialPass* backs = nullptr;
  for (const MaterialPass& pass : passes) {
    const bool covers = pass.blend == Blend::none || pass.blend == Blend::alpha;
    if (!covers || pass.depth_test == DepthTest::hidden) continue;
    if (pass.cull != Cull::front) return &pass;
    if (backs == nullptr) backs = &pass;
  }
  return backs;
}

bool reflects_the_scene(const Surface& surface) {
  const MaterialDesc& material = *surface.material;
  if (!surface.has(feature::glossy) || material.reflection == Reflection::environment) return false;
  if (material.reflection == Reflection::scene) {
    return material.roughness < Mirror::dull_roughness ||
           surface.has(MaterialSlot::metallic_roughness) ||
           writes(surface.effect, effects::Field::roughness);
  }
  return material.roughness <= Mirror::sharp_roughness &&
         (material.metallic >= 0.5F || surface.has(feature::waves));
}

Surface make_surface(const ResourceStore& store, const SurfaceRecipe& recipe,
                     const MeshResource& mesh) {
  const MaterialDesc& material = recipe.material;
  Surface surface{.features = features_of(recipe, mesh),
                  .base_color = material.base_color,
                  .emissive = material.emissive,
                  .alpha_cutoff = material.alpha_cutoff,
                  .material = &material,
                  .effect = recipe.effect};
  if (surface.has(feature::blend)) {
    const MaterialPass& pass = recipe.pass;
    surface.pass = {pass.blend, pass.depth_test, pass.writes_depth, recipe.is_overlay};
  }
  if (surface.has(feature::transmission)) surface.thickness = material.thickness;
  const std::uint32_t useful = useful_slots(surface, mesh);
  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    const auto& [texture, mapping] = material.*material_slots[slot].member;
    if (!texture || (useful >> slot & 1U) == 0) continue;
    const glm::mat3x2 transform = uv_matrix(mapping);
    const bool second_uvs = mapping.uv_set == 1 && !mesh.second_uvs.empty();
    surface.textures[slot] = {&store.get(texture), second_uvs, transform != glm::mat3x2(1.0F),
                              transform};
    surface.slots |= 1U << slot;
    if (second_uvs) surface.second_uv_slots |= 1U << slot;
  }
  return surface;
}

}  // namespace daedal
