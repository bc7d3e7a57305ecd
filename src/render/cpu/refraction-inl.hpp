// What shows through glass: the opaque picture, bent, blurred and absorbed.
#if defined(DAEDAL_REFRACTION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_REFRACTION_INL
#undef DAEDAL_REFRACTION_INL
#else
#define DAEDAL_REFRACTION_INL
#endif

#include "render/cpu/brdf-inl.hpp"
#include "render/cpu/material_block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Where the light that reaches each pixel entered the glass, as a place in the picture.
inline void find_entries(const BlockShading& block, const MaterialBlock& material,
                         const VectorBlock& towards_eye, std::array<BlockArray<float>, 2>& uv) {
  const ViewSnapshot& view = block.view();
  const glm::vec2 pixel_size = 1.0F / glm::vec2(view.size.width, view.size.height);
  const glm::vec2 first = glm::vec2(block.corner) + 0.5F;
  const float ior = block.material().ior;
  for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
    if (block.surface.thickness == 0) {
      store((columns_at(i) + first.x) * pixel_size.x, uv[0][i]);
      store((rows_at(i) + first.y) * pixel_size.y, uv[1][i]);
      continue;
    }
    const Vec3 inside = refracted(load3(material.normals.data(), i), load3(towards_eye.data(), i),
                                  splat(ior == 0 ? 0 : 1 / ior));
    const Vec3 entry =
        load3(&block.points.values[varying::position], i) + inside * load(material.thickness[i]);
    const Float scale = 0.5F / row_times(view.view_projection, 3, entry);
    store(row_times(view.view_projection, 0, entry) * scale + 0.5F, uv[0][i]);
    store(0.5F - row_times(view.view_projection, 1, entry) * scale, uv[1][i]);
  }
}

// The colour times alpha, and alpha, of what lies behind each pixel. Returns their scale.
inline float read_backdrop(const BlockShading& block, const MaterialBlock& material,
                           const VectorBlock& towards_eye, TexelBlock& out) {
  const Texels& backdrop = *block.context.backdrop;
  std::array<BlockArray<float>, 2> uv;
  find_entries(block, material, towards_eye, uv);

  const Float per_roughness = logarithm(splat(static_cast<float>(block.view().size.width))) *
                              (refraction_blur(block.material()) * full_weight);
  const auto smallest = static_cast<float>((backdrop.levels.size() - 1) * full_weight);
  BlockArray<std::int32_t> levels;
  for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
    const Float level = at_least(load(material.roughness[i]) * per_roughness, 0.0F);
    store(nearest_int(at_most(level, smallest)), levels[i]);
  }
  Lookup lookup;
  plan_uneven_lookup(backdrop, levels, uv.data(), block.coverage, lookup);
  fetch(backdrop, lookup, Channels::rgba, block.coverage, out);
  return texel_scale(backdrop);
}

// What is left of white light after `distance` metres inside.
HWY_INLINE Vec3 attenuation(const MaterialDesc& material, Float distance) {
  if (material.attenuation_distance == infinity) return grey(splat(1.0F));
  const Vec3 color = splat(material.attenuation_color);
  const Float steps = distance * (1 / material.attenuation_distance);
  return {power(color.x, steps), power(color.y, steps), power(color.z, steps)};
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
