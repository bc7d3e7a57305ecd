// Lights surfaces with every feature of the material model.
#if defined(DAEDAL_GLOSSY_SHADER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_GLOSSY_SHADER_INL
#undef DAEDAL_GLOSSY_SHADER_INL
#else
#define DAEDAL_GLOSSY_SHADER_INL
#endif

#include "render/cpu/material_block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// `colors` comes in as the base colour over `base_scale`, and goes out as the colour to show, in
// the display's range; its fourth channel stays. `opacity` is set only for glass.
void shade_glossy(const BlockShading& block, TextureReader& textures, const glm::vec3& base_scale,
                  TexelBlock& colors, BlockArray<float>& opacity);
// The same for a material that has been read.
void light_glossy(const BlockShading& block, const MaterialBlock& material, TexelBlock& colors,
                  BlockArray<float>& opacity);

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
