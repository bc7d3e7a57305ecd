// Shades the pixels of a block that show one surface.
//
// It works in stages, each over the whole block, so that a feature of the material costs one
// branch for 64 pixels, and so that the loads of many pixels overlap.
#if defined(DAEDAL_SURFACE_SHADER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_SURFACE_SHADER_INL
#undef DAEDAL_SURFACE_SHADER_INL
#else
#define DAEDAL_SURFACE_SHADER_INL
#endif

#include "render/cpu/display-inl.hpp"
#include "render/cpu/effect_shader-inl.hpp"
#include "render/cpu/fog-inl.hpp"
#include "render/cpu/glossy_shader-inl.hpp"
#include "render/cpu/matte_light-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// What a surface does to a light's shadow ray.
struct Transparency {
  BlockArray<float> cover;  // The share that it touches at all.
  VectorBlock tint;         // What is left of that.
};

class SurfaceShader {
 public:
  // Writes the covered pixels of `out`, or blends over them if the surface asks for that.
  void shade(const BlockShading& block, BlockChannels out) {
    const Surface& surface = block.surface;
    const bool blend = surface.is_translucent();
    const bool has_effect = block.effect != nullptr;
    find_base_color(block, blend || has_effect ? Channels::rgba : Channels::rgb);
    const bool matte = !has_effect && surface.has(feature::lit) && is_matte(surface);
    if (matte) {
      find_normals(block, MaterialSlot::normal, block.material().normal_scale, textures_, normals_);
      gather_matte_light(block, normals_, light_);
    } else if (has_effect) {
      shade_with_effect(block, textures_, base_scale_, base_, opacity_);
      base_scale_ = glm::vec4(1.0F);
    } else if (surface.has(feature::lit)) {
      shade_glossy(block, textures_, base_scale_, base_, opacity_);
      base_scale_ = {1, 1, 1, base_scale_.a};
    }
    const bool is_settled = block.view().fog.is_on() || block.excess != nullptr;
    if (is_settled) settle_color(block, matte);
    write_color(block, matte && !is_settled, out);
    if (block.excess != nullptr && out.size() > channel::excess)
      write_excess(block, &out[channel::excess]);
    // Samples and rays take a blended surface's colour through its alpha.
    const bool is_layered = blend && (block.view().samples > 1 || block.rays != nullptr);
    if (block.view().transparent || is_layered) write_alpha(block, out[3]);
  }

  // The covered pixels that a cut-out surface keeps.
  BlockMask solid_pixels(const BlockShading& block) {
    find_base_color(block, Channels::rgba);
    if (block.effect != nullptr) {
      find_effect_alpha(block, textures_, base_scale_, base_);
      base_scale_.a = 1;
    }
    const Float cutoff = splat(block.surface.alpha_cutoff);
    BlockMask holes = 0;
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      holes |= mask_bits(alpha_at(i) < cutoff) << i;
    }
    return block.coverage.mask & ~holes;
  }

  void find_transparency(const BlockShading& block, Transparency& out) {
    const Surface& surface = block.surface;
    const BlockMask solid = solid_pixels(block);
    const BlockMask there = surface.has(feature::cutout) ? solid : whole_block;
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      const Float alpha = surface.is_translucent() ? saturate(alpha_at(i)) : splat(1.0F);
      store(hn::IfThenElseZero(lanes_of(there, i), alpha), out.cover[i]);
      store3(grey(splat(0.0F)), out.tint.data(), i);
    }
    if (surface.has(feature::transmission)) {
      MaterialReader(block, textures_).read_tint(base_, base_scale_, out.tint);
    }
  }

 private:
  [[nodiscard]] HWY_INLINE Float alpha_at(int i) const { return load(base_[3][i]) * base_scale_.a; }

  HWY_INLINE void find_base_color(const BlockShading& block, Channels channels) {
    textures_.forget();
    base_scale_ = block.surface.base_color;
    const bool textured = block.surface.has(MaterialSlot::base_color);
    if (textured) base_scale_ *= textures_.read(block, MaterialSlot::base_color, channels, base_);
    const bool painted = block.surface.has(feature::vertex_colors);
    if (textured && !painted) return;
    const Coverage coverage = block.coverage;
    for (int channel = 0; channel < static_cast<int>(channels); ++channel) {
      const BlockArray<float>& paints = block.points.values[varying::color + channel];
      for (int i = coverage.begin; i < coverage.end; i += lanes) {
        const Float paint = painted ? load(paints[i]) : splat(1.0F);
        store(textured ? load(base_[channel][i]) * paint : paint, base_[channel][i]);
      }
    }
  }

  static bool is_limited(const BlockShading& block) {
    return block.view().tone_mapping != unlimited_light || !block.surface.has(feature::lit);
  }

  // Leaves the final colour in `base_`, and any excess in its place.
  HWY_NOINLINE void settle_color(const BlockShading& block, bool matte) {
    const ToneMapping tone_mapping = block.view().tone_mapping;
    const bool limited = is_limited(block);
    const Vec3 scale = splat(glm::vec3(base_scale_));
    const Vec3 emissive = splat(block.surface.emissive);
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      Vec3 color = load3(base_.data(), i) * scale;
      if (matte) {
        color = tone_map(tone_mapping, color * load3(light_.data(), i) + emissive, block.excess, i);
      }
      store3(limited ? saturate(color) : color, base_.data(), i);
    }
    base_scale_ = {1, 1, 1, base_scale_.a};
    if (block.excess != nullptr && !block.surface.has(feature::lit)) *block.excess = {};
    if (block.view().fog.is_on()) add_fog(block);
  }

  void add_fog(const BlockShading& block) {
    const Vec3 fog = splat(fog_color_for(block.surface, block.view().fog));
    // Rasterised glass has taken its own, since the backdrop has had some of that.
    const bool glass = block.surface.has(feature::transmission) && block.rays == nullptr;
    const VectorBlock* origins = block.rays != nullptr ? block.rays->origins() : nullptr;
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      const Vec3 position = load3(&block.points.values[varying::position], i);
      const Float visibility =
          origins != nullptr ? fog_visibility(block.view().fog, load3(origins->data(), i), position)
                             : fog_visibility(block.view(), position);
      if (!glass) store3(mix(fog, load3(base_.data(), i), visibility), base_.data(), i);
      if (block.excess == nullptr) continue;
      store3(load3(block.excess->data(), i) * visibility, block.excess->data(), i);
    }
  }

  HWY_NOINLINE void write_excess(const BlockShading& block, BlockArray<float>* out) const {
    const bool blend = block.surface.is_translucent();
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      Vec3 excess = load3(block.excess->data(), i);
      if (blend) excess = mix(load3(out, i), excess, saturate(alpha_at(i)));
      store3_where(lanes_of(block.coverage.mask, i), excess, out, i);
    }
  }

  // A matte surface is lit on the way; all others have their final colour by now.
  void write_color(const BlockShading& block, bool matte, BlockChannels out) const {
    const Coverage coverage = block.coverage;
    const ToneMapping tone_mapping = block.view().tone_mapping;
    const bool blend = block.surface.is_translucent();
    const bool masked = coverage.mask != coverage.whole_rows();
    const bool limited = is_limited(block);
    const Vec3 scale = splat(glm::vec3(base_scale_));
    const Vec3 emissive = splat(block.surface.emissive);
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      const Vec3 base = load3(base_.data(), i) * scale;
      Vec3 color = matte     ? tone_map(tone_mapping, base * load3(light_.data(), i) + emissive)
                   : limited ? saturate(base)
                             : base;
      if (blend) {
        const Float alpha = saturate(alpha_at(i));
        color = color * alpha + load3(out.data(), i) * (1.0F - alpha);
      }
      if (masked) {
        store3_where(lanes_of(coverage.mask, i), color, out.data(), i);
      } else {
        store3(color, out.data(), i);
      }
    }
  }

  void write_alpha(const BlockShading& block, BlockArray<float>& out) const {
    const bool glass = block.surface.has(feature::transmission) && block.view().transparent;
    const bool blend = block.surface.is_translucent();
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      Float opacity = glass ? load(opacity_[i]) : splat(1.0F);
      if (blend) {
        const Float alpha = saturate(alpha_at(i));
        opacity = opacity * alpha + load(out[i]) * (1.0F - alpha);
      }
      store_where(lanes_of(block.coverage.mask, i), opacity, out[i]);
    }
  }

  TexelBlock base_;  // The base colour is this times `base_scale_`.
  VectorBlock normals_;
  VectorBlock light_;
  BlockArray<float> opacity_;
  TextureReader textures_;
  glm::vec4 base_scale_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
