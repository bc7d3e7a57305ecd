// Numbering a surface's distinct textures and coordinates.
#include "render/gpu/texture_plan.hpp"

namespace daedal::gpu {
namespace {

// By how much a picture suffers without it.
constexpr TexturePlan::PerSlot<MaterialSlot> slots_by_importance{
    MaterialSlot::base_color,     MaterialSlot::normal,           MaterialSlot::metallic_roughness,
    MaterialSlot::emissive,       MaterialSlot::transmission,     MaterialSlot::occlusion,
    MaterialSlot::clearcoat,      MaterialSlot::sheen_color,      MaterialSlot::specular,
    MaterialSlot::specular_color, MaterialSlot::clearcoat_normal, MaterialSlot::clearcoat_roughness,
    MaterialSlot::thickness,      MaterialSlot::sheen_roughness,
};

bool lie_alike(const SurfaceTexture& one, const SurfaceTexture& other) {
  return one.second_uvs == other.second_uvs && one.transform == other.transform;
}

}  // namespace

TexturePlan::TexturePlan(const Surface& surface, const TextureBudget& budget) {
  for (const MaterialSlot slot : slots_by_importance) {
    if (!surface.has(slot)) continue;
    const SurfaceTexture& texture = surface.texture(slot);
    std::uint8_t its_sampler = sampler_count;
    std::uint8_t its_uv = uv_count;
    for (std::size_t earlier = 0; (slots >> earlier) != 0; ++earlier) {
      if (!has(earlier)) continue;
      if (surface.textures[earlier].texture == texture.texture) its_sampler = sampler[earlier];
      if (lie_alike(surface.textures[earlier], texture)) its_uv = uv[earlier];
    }
    if (its_sampler >= budget.samplers || its_uv >= budget.uvs) continue;

    slots |= bit_of(slot);
    sampler[number_of(slot)] = its_sampler;
    uv[number_of(slot)] = its_uv;
    if (its_sampler == sampler_count) ++sampler_count;
    if (its_uv == uv_count) ++uv_count;
    if (texture.texture->filter == Filter::trilinear) trilinear_samplers |= 1U << its_sampler;
    if (texture.second_uvs) second_uvs |= 1U << its_uv;
    if (texture.transformed) transformed_uvs |= 1U << its_uv;
  }
}

}  // namespace daedal::gpu
