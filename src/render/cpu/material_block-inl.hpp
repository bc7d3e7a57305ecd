// A material's numbers at each pixel of a block: its factors times its textures.
#if defined(DAEDAL_MATERIAL_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_MATERIAL_BLOCK_INL
#undef DAEDAL_MATERIAL_BLOCK_INL
#else
#define DAEDAL_MATERIAL_BLOCK_INL
#endif

#include "render/cpu/normals-inl.hpp"
#include "render/cpu/waves-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// The layers that a surface lacks are not filled in.
struct MaterialBlock {
  VectorBlock base_color;
  VectorBlock normals;
  VectorBlock emissive;
  BlockArray<float> metallic;
  BlockArray<float> roughness;
  BlockArray<float> occlusion;
  BlockArray<float> specular;
  VectorBlock specular_color;

  BlockArray<float> clearcoat;
  BlockArray<float> clearcoat_roughness;
  VectorBlock clearcoat_normals;
  VectorBlock sheen_color;
  BlockArray<float> sheen_roughness;
  BlockArray<float> transmission;
  BlockArray<float> thickness;
  BlockArray<float> hidden_waves;  // The mean squared slope of those too fine for a pixel.

  // The surface's features, without layers that none of these pixels has.
  std::uint32_t features;
};

class MaterialReader {
 public:
  MaterialReader(const BlockShading& block, TextureReader& textures)
      : block_(block), textures_(textures), coverage_(block.coverage) {}

  // The base colour is `base` times `base_scale`. For an effect, roughness is not yet raised to
  // its least.
  void read(const TexelBlock& base, const glm::vec3& base_scale, MaterialBlock& out) {
    using enum MaterialSlot;
    const MaterialDesc& material = block_.material();
    out.features = block_.surface.features;
    for (int k = 0; k < 3; ++k) scale_into(base[k], base_scale[k], 0, out.base_color[k]);
    find_normals(block_, normal, material.normal_scale, textures_, out.normals);
    if (block_.surface.has(feature::waves)) add_waves(block_, out.normals, out.hidden_waves);
    read_color(emissive, block_.surface.emissive, out.emissive);
    read_number(metallic_roughness, green, material.roughness, out.roughness);
    if (block_.effect == nullptr) keep_above(min_roughness, out.roughness);
    read_number(metallic_roughness, blue, material.metallic, out.metallic);
    read_number(occlusion, red, material.occlusion_strength, out.occlusion,
                1 - material.occlusion_strength);
    read_number(specular, alpha, material.specular, out.specular);
    read_color(specular_color, material.specular_color, out.specular_color);

    if (block_.surface.has(feature::clearcoat)) read_clearcoat(out);
    if (block_.surface.has(feature::sheen)) {
      read_color(sheen_color, material.sheen_color, out.sheen_color);
      read_number(sheen_roughness, alpha, material.sheen_roughness, out.sheen_roughness);
      keep_above(min_sheen_roughness, out.sheen_roughness);
    }
    if (block_.surface.has(feature::transmission)) {
      read_number(transmission, red, material.transmission, out.transmission);
      read_number(thickness, green, block_.surface.thickness, out.thickness);
    }
  }

  // The colour of white light that has come through glass.
  void read_tint(const TexelBlock& base, const glm::vec3& base_scale, VectorBlock& out) {
    BlockArray<float> metallic;
    BlockArray<float> transmission;
    read_number(MaterialSlot::metallic_roughness, blue, block_.material().metallic, metallic);
    read_number(MaterialSlot::transmission, red, block_.material().transmission, transmission);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Float share = (1.0F - load(metallic[i])) * load(transmission[i]);
      store3(saturate(load3(base.data(), i) * splat(base_scale)) * share, out.data(), i);
    }
  }

 private:
  enum Channel { red, green, blue, alpha };

  void read_clearcoat(MaterialBlock& out) {
    const MaterialDesc& material = block_.material();
    read_number(MaterialSlot::clearcoat, red, material.clearcoat, out.clearcoat);
    BlockMask coated = 0;
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      coated |= mask_bits(load(out.clearcoat[i]) > splat(0.0F)) << i;
    }
    if ((coated & coverage_.mask) == 0) {
      out.features &= ~feature::clearcoat;
      return;
    }
    read_number(MaterialSlot::clearcoat_roughness, green, material.clearcoat_roughness,
                out.clearcoat_roughness);
    keep_above(min_roughness, out.clearcoat_roughness);
    find_normals(block_, MaterialSlot::clearcoat_normal, material.clearcoat_normal_scale, textures_,
                 out.clearcoat_normals);
  }

  // Gives `factor` times one channel of the texture, if there is one, plus `offset`.
  HWY_INLINE void read_number(MaterialSlot slot, Channel channel, float factor,
                              BlockArray<float>& out, float offset = 0) {
    if (!block_.surface.has(slot)) {
#pragma GCC unroll 16
      for (int i = 0; i < block_pixels; i += lanes) store(splat(factor + offset), out[i]);
      return;
    }
    sample(slot, channel == alpha ? Channels::rgba : Channels::rgb);
    scale_into(texels_[channel], factor * texel_scale_, offset, out);
  }

  HWY_INLINE void read_color(MaterialSlot slot, const glm::vec3& factor, VectorBlock& out) {
    for (const Channel channel : {red, green, blue}) {
      read_number(slot, channel, factor[channel], out[channel]);
    }
  }

  // Slots often share a texture, each with its own channels.
  void sample(MaterialSlot slot, Channels channels) {
    const SurfaceTexture& texture = block_.surface.texture(slot);
    if (sampled_ != nullptr && sampled_->texture == texture.texture && channels <= channels_ &&
        have_same_places(*sampled_, texture)) {
      return;
    }
    texel_scale_ = textures_.read(block_, slot, channels, texels_);
    sampled_ = &texture;
    channels_ = channels;
  }

  HWY_INLINE void scale_into(const BlockArray<float>& from, float factor, float offset,
                             BlockArray<float>& to) const {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store(load(from[i]) * factor + offset, to[i]);
    }
  }

  HWY_INLINE void keep_above(float limit, BlockArray<float>& values) const {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store(at_least(load(values[i]), limit), values[i]);
    }
  }

  TexelBlock texels_;
  const BlockShading& block_;
  TextureReader& textures_;
  Coverage coverage_;
  const SurfaceTexture* sampled_ = nullptr;  // What `texels_` holds.
  Channels channels_ = Channels::rgb;
  float texel_scale_ = 0;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
