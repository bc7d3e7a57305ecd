// How much of a light gets past what casts shadows.
#if defined(DAEDAL_SHADOWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_SHADOWS_INL
#undef DAEDAL_SHADOWS_INL
#else
#define DAEDAL_SHADOWS_INL
#endif

#include "render/cpu/normals-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// One axis of the shadow filter: the first of its four texels, and four times their weights.
struct ShadowAxis {
  explicit HWY_INLINE ShadowAxis(Float place) {
    const Float second = hn::Floor(place - 0.5F);
    const Float along = place - 0.5F - second;
    first_texel = nearest_int(second) - 1;
    weights = {1.0F - along, 2.0F - along, along + 1.0F, along};
  }

  Int first_texel;
  std::array<Float, 4> weights;
};

// Each place must lie at least `shadow_lookup::margin` inside the map.
HWY_INLINE Float lit_share(const float* map, std::size_t stride, Float x, Float y, Float depth) {
  const ShadowAxis across(x);
  const ShadowAxis down(y);
  std::array<std::int32_t, lanes> corners;
  store(dot_halves(across.first_texel + hn::ShiftLeft<16>(down.first_texel),
                   splat(1 + (static_cast<std::int32_t>(stride) << 16))),
        corners[0]);
  Float sum = splat(0.0F);
#pragma GCC unroll 4
  for (std::size_t row = 0; row < 4; ++row) {
    const Quad texels = transpose(load_quads<sizeof(float)>(map + row * stride, corners.data()));
    std::array<Float, 4> lit;
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      lit[k] = hn::IfThenElseZero(depth >= float_from_bits(texels[k]), across.weights[k]);
    }
    sum += ((lit[0] + lit[1]) + (lit[2] + lit[3])) * down.weights[row];
  }
  return sum * (1.0F / 16);
}

// Multiplies `strength` by the light's share at the `wanted` pixels, and returns those of them that
// get any.
inline BlockMask apply_shadow(const BlockShading& block, ShadowLayers layers,
                              const VectorBlock& towards_light, BlockMask wanted,
                              BlockArray<float>& strength) {
  const ShadowMaps maps = block.context.shadow_maps;
  const Float low = splat(shadow_lookup::margin);
  const Float high = splat(static_cast<float>(maps.side) - shadow_lookup::margin);
  const int index_mask = frame_index_mask(block.points);
  BlockMask left = wanted;
  for (std::size_t number = layers.first; number < layers.first + layers.count && left != 0;
       ++number) {
    const ShadowLayer layer = block.view().lighting.shadow_layers[number];
    const Coverage rows = coverage_of(left);
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Vec3 position = load3(&block.points.values[varying::position], i);
      const Vec3 normal = normalize(load3(&block.points.values[varying::normal], i & index_mask));
      const Vec3 offset = normal * splat(shadow_lookup::normal_offset) +
                          load3(towards_light.data(), i) * splat(shadow_lookup::light_offset);
      const Vec3 moved =
          position + offset * (row_times(layer.to_map, 3, position) * layer.texel_size);
      const Float inverse_w = 1.0F / row_times(layer.to_map, 3, moved);
      const Float x = row_times(layer.to_map, 0, moved) * inverse_w;
      const Float y = row_times(layer.to_map, 1, moved) * inverse_w;
      const Mask inside = hn::And(hn::And(x >= low, x <= high), hn::And(y >= low, y <= high));
      const Mask held = hn::And(hn::And(inside, inverse_w > splat(0.0F)), lanes_of(left, i));
      if (mask_bits(held) == 0) continue;

      const Float depth = at_least(row_times(layer.to_map, 2, moved) * inverse_w, 0.0F);
      const Float share =
          lit_share(maps.layer(number), maps.row_stride, hn::IfThenElse(held, x, low),
                    hn::IfThenElse(held, y, low), depth);
      store_where(held, load(strength[i]) * share, strength[i]);
      left &= ~(mask_bits(held) << i);
      wanted &= ~(mask_bits(hn::And(held, share == splat(0.0F))) << i);
    }
  }
  return wanted;
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
