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
inline void blank_layer(Blend blend, int channels, LightBlock& layer) {
  for (int k = 0; k < std::max(channels, channel::alpha + 1); ++k) {
    layer[k].fill(blend == Blend::multiply ? 1.0F : 0.0F);
  }
}

HWY_INLINE Float blended(Blend blend, Float layer, Float layer_alpha, Float held) {
  if (blend == Blend::alpha) return layer + held * (1.0F - layer_alpha);
  if (blend == Blend::add) return at_most(layer + held, 1.0F);
  return blend == Blend::multiply ? layer * held : layer;
}

// The excess of light has no limit, and a layer that multiplies does so by its colour.
inline void blend_excess(Blend blend, const LightBlock& layer, BlockMask pixels, LightBlock& out) {
  for (int i = 0; i < block_pixels; i += lanes) {
    const Float alpha = blend == Blend::add ? splat(0.0F) : load(layer[channel::alpha][i]);
    for (int k = channel::excess; k < channel::count; ++k) {
      const Float term = load(layer[blend == Blend::multiply ? k - channel::excess : k][i]);
      const Float excess =
          blended(blend == Blend::add ? Blend::alpha : blend, term, alpha, load(out[k][i]));
      store_where(lanes_of(pixels, i), excess, out[k][i]);
    }
  }
}

inline void blend_layer(Blend blend, const LightBlock& layer, BlockMask pixels, int channels,
                        LightBlock& out) {
  if (channels > channel::excess) blend_excess(blend, layer, pixels, out);
  channels = blend == Blend::multiply ? 3 : std::min(channels, channel::excess);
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
