// Shades surfaces that have a user's effect: it changes what the material describes, and that is
// lit.
#if defined(DAEDAL_EFFECT_SHADER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_EFFECT_SHADER_INL
#undef DAEDAL_EFFECT_SHADER_INL
#else
#define DAEDAL_EFFECT_SHADER_INL
#endif

#include "render/cpu/texture_reader-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// `colors` comes in as the base colour and alpha over `base_scale`, and goes out as the colour to
// show, and its alpha. `opacity` is set only for glass.
void shade_with_effect(const BlockShading& block, TextureReader& textures,
                       const glm::vec4& base_scale, TexelBlock& colors, BlockArray<float>& opacity);

// The same for the alpha alone.
void find_effect_alpha(const BlockShading& block, TextureReader& textures,
                       const glm::vec4& base_scale, TexelBlock& colors);

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
