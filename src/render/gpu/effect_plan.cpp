// Fitting an effect to a mesh and its textures.
#include "render/gpu/effect_plan.hpp"

namespace daedal::gpu {

EffectPlan::EffectPlan(const BoundEffect& effect, const MeshResource& mesh)
    : is_present(true),
      is_alpha_only(effect.shader == &effect.resource->compiled.alpha),
      inputs(effect.shader->reads),
      textures(effect.shader->textures_read) {
  using enum effects::Field;
  if (mesh.normals.empty()) inputs &= ~(bit_of(vertex_normal) | bit_of(normal));
  if (mesh.normals.empty() || mesh.tangents.empty()) {
    inputs &= ~(bit_of(tangent) | bit_of(bitangent));
  }
  if (mesh.colors.empty()) inputs &= ~bit_of(vertex_color);
  second_uv_is_first = reads(second_uv) && mesh.second_uvs.empty();

  for (std::size_t number = 0; (textures >> number) != 0; ++number) {
    if ((textures >> number & 1U) != 0 && effect.textures[number]->filter == Filter::trilinear) {
      trilinear_textures |= 1U << number;
    }
  }
}

}  // namespace daedal::gpu
