#include "render/cpu/draw_effect.hpp"

#include <bit>
#include <utility>

#include "render/cpu/texels.hpp"

namespace daedal::cpu {
namespace {

effects::Fields as_the_mesh_has_them(effects::Fields fields, const MeshResource& mesh) {
  using enum effects::Field;
  if ((fields & bit_of(second_uv)) != 0 && mesh.second_uvs.empty()) {
    fields = (fields & ~bit_of(second_uv)) | bit_of(uv);
  }
  if (mesh.normals.empty()) fields &= ~(bit_of(vertex_normal) | bit_of(normal));
  if (mesh.normals.empty() || mesh.tangents.empty())
    fields &= ~(bit_of(tangent) | bit_of(bitangent));
  if (mesh.colors.empty()) fields &= ~bit_of(vertex_color);
  return fields;
}

}  // namespace

DrawEffect EffectPreparer::make(const Draw& draw) {
  const Surface& surface = *draw.surface;
  const BoundEffect& effect = *surface.effect;
  const effects::Shader& alpha = effect.resource->compiled.alpha;
  if (std::exchange(latest_surface_, &surface) != &surface) {
    latest_.surface = latest_.alpha = ready(*effect.shader, effect);
    if (surface.has(feature::cutout) && effect.shader != &alpha)
      latest_.alpha = ready(alpha, effect);
  }
  const effects::Program& whole = *latest_.surface.program;
  const effects::Program& part = *latest_.alpha.program;
  latest_.inputs = as_the_mesh_has_them(whole.inputs | part.inputs, *draw.mesh);
  latest_.slopes = as_the_mesh_has_them(whole.slopes | part.slopes, *draw.mesh);
  return latest_;
}

ReadyProgram EffectPreparer::ready(const effects::Shader& shader, const BoundEffect& effect) {
  for (std::uint32_t left = shader.textures_read; left != 0; left &= left - 1) {
    prepare_texels(*effect.textures[std::countr_zero(left)]);
  }
  SharedValue* shared = arena_.allocate<SharedValue>(shader.program.shared_count).data();
  kernel_(shader.program, effect.rows, origin_, shared);
  return {&shader.program, shared};
}

}  // namespace daedal::cpu
