#include "frame/surface_cache.hpp"

#include <algorithm>

namespace daedal {
namespace {

constexpr std::size_t initial_materials = 256;

constexpr MaterialDesc plain_white{.specular = 0};

std::size_t attribute_bits(const MeshResource& mesh) {
  const std::size_t uv_sets = (mesh.uvs.empty() ? 0 : 1) + (mesh.second_uvs.empty() ? 0 : 1);
  return (mesh.normals.empty() ? 0 : 1) + (mesh.tangents.empty() ? 0 : 2) +
         (mesh.colors.empty() ? 0 : 4) + 8 * uv_sets;
}

std::uint32_t features_of(const MaterialDesc& material, const MeshResource& mesh) {
  std::uint32_t features = 0;
  if (!mesh.colors.empty()) features |= feature::vertex_colors;
  if (material.double_sided) features |= feature::double_sided;
  if (material.alpha_mode == AlphaMode::cutout) features |= feature::cutout;
  if (material.alpha_mode == AlphaMode::blend) features |= feature::blend;
  if (material.unlit || mesh.normals.empty()) return features;

  std::uint32_t layers = 0;
  if (material.clearcoat > 0) layers |= feature::clearcoat;
  if (material.sheen_color != glm::vec3(0.0F)) layers |= feature::sheen;
  if (material.transmission > 0) layers |= feature::transmission;
  if (layers != 0 || material.metallic > 0 || material.specular > 0) layers |= feature::glossy;
  return features | feature::lit | layers;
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

Surface make_surface(const ResourceStore& store, const MaterialDesc& material,
                     const MeshResource& mesh) {
  Surface surface{.features = features_of(material, mesh),
                  .base_color = material.base_color,
                  .emissive = material.emissive,
                  .alpha_cutoff = material.alpha_cutoff,
                  .material = &material};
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

// A texture may take all the metal away, but is not read here.
bool is_mostly_glass(const Surface& surface) {
  if (!surface.has(feature::transmission)) return false;
  const MaterialDesc& material = *surface.material;
  const float metallic = surface.has(MaterialSlot::metallic_roughness) ? 0 : material.metallic;
  return material.transmission * (1 - metallic) > 0.5F;
}

// The one surface that all solid silhouettes with these features share.
const Surface& solid_silhouette(std::uint32_t features) {
  static constexpr std::array<Surface, 4> solids{{
      {.features = 0, .material = &plain_white},
      {.features = feature::lit, .material = &plain_white},
      {.features = feature::double_sided, .material = &plain_white},
      {.features = feature::lit | feature::double_sided, .material = &plain_white},
  }};
  return *std::ranges::find(solids, features, &Surface::features);
}

}  // namespace

SurfaceCache::SurfaceCache(const ResourceStore& store, Arena& arena)
    : store_(store), arena_(arena), by_material_(initial_materials) {}

SurfaceForms& SurfaceCache::forms(Material material, const MeshResource& mesh) {
  const std::size_t slot = material ? HandleBits::unpack(material.bits).index + 1 : 0;
  if (slot >= by_material_.size()) by_material_.resize(2 * slot);
  Variants& variants = by_material_[slot];
  if (variants.frame != frame_ || variants.material != material) variants = {frame_, material};

  SurfaceForms*& found = variants.surfaces[attribute_bits(mesh)];
  if (found == nullptr) {
    const MaterialDesc& desc = material ? store_.get(material).desc : plain_white;
    found = &arena_.copy(SurfaceForms{make_surface(store_, desc, mesh)});
  }
  return *found;
}

const Surface& SurfaceCache::receiver(SurfaceForms& forms) {
  if (!forms.plain.has(feature::lit)) return forms.plain;
  if (forms.receiver == nullptr) {
    Surface& shadowed = arena_.copy(forms.plain);
    shadowed.features |= feature::receives_shadows;
    forms.receiver = &shadowed;
  }
  return *forms.receiver;
}

const Surface* SurfaceCache::caster(SurfaceForms& forms) {
  if (!forms.caster) {
    forms.caster =
        is_mostly_glass(forms.plain) ? nullptr : silhouette(forms.plain, feature::double_sided);
  }
  return *forms.caster;
}

const Surface* SurfaceCache::truth(SurfaceForms& forms, const MeshResource& mesh) {
  if (!forms.truth) {
    const std::uint32_t sides = forms.plain.features & feature::double_sided;
    forms.truth = silhouette(forms.plain, sides | (mesh.normals.empty() ? 0 : feature::lit));
  }
  return *forms.truth;
}

// Only what decides where a surface is, with `features`; null if it is nowhere.
const Surface* SurfaceCache::silhouette(const Surface& surface, std::uint32_t features) {
  if (!surface.has(feature::cutout | feature::blend)) return &solid_silhouette(features);
  const float cutoff = surface.has(feature::blend) ? 0.5F : surface.alpha_cutoff;
  if (surface.base_color.a < cutoff) return nullptr;
  if (!surface.has(MaterialSlot::base_color) && !surface.has(feature::vertex_colors)) {
    return &solid_silhouette(features);
  }
  constexpr MaterialSlot slot = MaterialSlot::base_color;
  Surface& cut = arena_.copy(Surface{
      .features = features | feature::cutout | (surface.features & feature::vertex_colors),
      .slots = surface.slots & bit_of(slot),
      .second_uv_slots = surface.second_uv_slots & bit_of(slot),
      .base_color = surface.base_color,
      .alpha_cutoff = cutoff,
      .material = &plain_white,
  });
  cut.textures[number_of(slot)] = surface.texture(slot);
  return &cut;
}

}  // namespace daedal
