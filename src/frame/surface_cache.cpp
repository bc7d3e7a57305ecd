#include "frame/surface_cache.hpp"

#include <algorithm>

#include "frame/material_surface.hpp"
#include "frame/waves.hpp"

namespace daedal {
namespace {

constexpr std::size_t initial_materials = 256;

constexpr MaterialDesc plain_white{.specular = 0};

std::size_t attribute_bits(const MeshResource& mesh) {
  const std::size_t uv_sets = (mesh.uvs.empty() ? 0 : 1) + (mesh.second_uvs.empty() ? 0 : 1);
  return (mesh.normals.empty() ? 0 : 1) + (mesh.tangents.empty() ? 0 : 2) +
         (mesh.colors.empty() ? 0 : 4) + 8 * uv_sets;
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
  static constexpr std::array<Surface, 6> solids{{
      {.features = 0, .material = &plain_white},
      {.features = feature::lit, .material = &plain_white},
      {.features = feature::double_sided, .material = &plain_white},
      {.features = feature::lit | feature::double_sided, .material = &plain_white},
      {.features = feature::backs_only, .material = &plain_white},
      {.features = feature::lit | feature::backs_only, .material = &plain_white},
  }};
  return *std::ranges::find(solids, features, &Surface::features);
}

// The least alpha at which a surface is there, for shadows and the ground truth.
float silhouette_cutoff(const Surface& surface) {
  constexpr float half_covered = 0.5F;
  if (!surface.is_translucent()) return surface.alpha_cutoff;
  return surface.has(feature::cutout) ? std::max(surface.alpha_cutoff, half_covered) : half_covered;
}

}  // namespace

SurfaceCache::SurfaceCache(const ResourceStore& store, Arena& arena)
    : store_(store),
      arena_(arena),
      effects_(store, arena),
      no_material_{plain_white},
      by_material_(initial_materials) {}

void SurfaceCache::begin_frame(const ViewGeometry& geometry, Effect view_effect, double time) {
  store_.check_if_set(view_effect);
  ++frame_;
  view_effect_ = view_effect;
  origin_ = geometry.origin();
  time_ = time;
  has_mirrors_ = false;
  effects_.begin_frame(geometry, time);
}

SurfaceForms& SurfaceCache::forms(Material material, const MeshResource& mesh,
                                  const Instance& instance) {
  const std::size_t slot = material ? HandleBits::unpack(material.bits).index + 1 : 0;
  if (slot >= by_material_.size()) by_material_.resize(2 * slot);
  Variants& variants = by_material_[slot];
  if (variants.frame != frame_ || variants.material != material) variants = {frame_, material};

  SurfaceForms*& found = variants.surfaces[attribute_bits(mesh)];
  if (found == nullptr) found = make_forms(material, mesh);
  const bool is_simple = found->plain.effect == nullptr && found->next_pass == nullptr;
  return is_simple ? *found : *for_instance(*found, instance);
}

SurfaceForms* SurfaceCache::make_forms(Material handle, const MeshResource& mesh) {
  const MaterialResource& material = handle ? store_.get(handle) : no_material_;
  MaterialPass only_pass = only_pass_of(material.desc);
  if (!only_pass.effect) only_pass.effect = view_effect_;
  const std::span<const MaterialPass> passes =
      material.passes().empty() ? std::span(&only_pass, 1) : material.passes();

  const MaterialPass* body = body_among(passes);
  SurfaceForms* first = nullptr;
  for (std::size_t number = passes.size(); number-- > 0;) {
    const MaterialPass& pass = passes[number];
    const BoundEffect* effect =
        pass.effect ? &effects_.bind(store_.get(pass.effect), material.values) : nullptr;
    const SurfaceRecipe recipe{material.desc, pass, effect, number > 0};
    first = &arena_.copy(SurfaceForms{make_surface(store_, recipe, mesh), &pass == body, first});
    has_mirrors_ |= reflects_the_scene(first->plain);
    if (first->plain.has(feature::waves)) {
      first->plain.waves = &arena_.copy(waves_of(material.desc, origin_, time_));
    }
  }
  return first;
}

// A pass is copied only if the instance changes it, or one after it.
SurfaceForms* SurfaceCache::for_instance(SurfaceForms& shared, const Instance& instance) {
  SurfaceForms* next = shared.next_pass;
  if (next != nullptr) next = for_instance(*next, instance);
  const BoundEffect* effect = shared.plain.effect;
  if (effect != nullptr) effect = &effects_.for_instance(*effect, instance);
  if (next == shared.next_pass && effect == shared.plain.effect) return &shared;

  SurfaceForms& own = arena_.copy(SurfaceForms{shared.plain, shared.is_body, next});
  own.plain.effect = effect;
  return &own;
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
    const bool casts = forms.is_body && !is_mostly_glass(forms.plain);
    forms.caster = casts ? silhouette(forms.plain, feature::double_sided) : nullptr;
  }
  return *forms.caster;
}

const Surface* SurfaceCache::truth(SurfaceForms& forms, const MeshResource& mesh) {
  if (!forms.truth) {
    const std::uint32_t sides =
        forms.plain.features & (feature::double_sided | feature::backs_only);
    const std::uint32_t normals = mesh.normals.empty() ? 0 : feature::lit;
    forms.truth = forms.is_body ? silhouette(forms.plain, sides | normals) : nullptr;
  }
  return *forms.truth;
}

// Only what decides where a surface is, with `features`; null if it is nowhere.
const Surface* SurfaceCache::silhouette(const Surface& surface, std::uint32_t features) {
  if (!surface.has(feature::cutout) && !surface.is_translucent())
    return &solid_silhouette(features);
  const float cutoff = silhouette_cutoff(surface);
  const bool effect_decides = writes(surface.effect, effects::Field::alpha);
  if (!effect_decides) {
    if (surface.base_color.a < cutoff) return nullptr;
    if (!surface.has(MaterialSlot::base_color) && !surface.has(feature::vertex_colors)) {
      return &solid_silhouette(features);
    }
  }
  constexpr MaterialSlot slot = MaterialSlot::base_color;
  Surface& cut = arena_.copy(Surface{
      .features = features | feature::cutout | (surface.features & feature::vertex_colors),
      .slots = surface.slots & bit_of(slot),
      .second_uv_slots = surface.second_uv_slots & bit_of(slot),
      .base_color = surface.base_color,
      .emissive = surface.emissive,
      .alpha_cutoff = cutoff,
      .material = effect_decides ? surface.material : &plain_white,
      .effect = effect_decides ? &effects_.alpha_only(*surface.effect) : nullptr,
  });
  cut.textures[number_of(slot)] = surface.texture(slot);
  return &cut;
}

}  // namespace daedal
