// Lays a blended surface's colours on those so far. `PassState` has the formulas.
#if defined(DAEDAL_BLENDING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_BLENDING_INL
#undef DAEDAL_BLENDING_INL
#else
#define DAEDAL_BLENDING_INL
#endif

#include <daedal/effect.hpp>

#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// What a layer holds before the shader paints over it, so that `blend_layer` finds its term there.
inline ColorBlock blank_layer(Blend blend) {
  ColorBlock layer{};
  if (blend == Blend::multiply) {
    for (BlockArray<float>& channel : layer) channel.fill(1.0F);
  }
  return layer;
}

HWY_INLINE Float blended(Blend blend, Float layer, Float layer_alpha, Float held) {
  if (blend == Blend::alpha) return layer + held * (1.0F - layer_alpha);
  if (blend == Blend::add) return at_most(layer + held, 1.0F);
  return blend == Blend::multiply ? layer * held : layer;
}

inline void blend_layer(Blend blend, const ColorBlock& layer, BlockMask pixels, int channels,
                        ColorBlock& out) {
  if (blend == Blend::multiply) channels = 3;
  for (int i = 0; i < block_pixels; i += lanes) {
    const Float alpha = load(layer[3][i]);
    for (int k = 0; k < channels; ++k) {
      const Float color = blended(blend, load(layer[k][i]), alpha, load(out[k][i]));
      store_where(lanes_of(pixels, i), color, out[k][i]);
    }
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
