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
#include "render/cpu/lighting-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

class SurfaceShader {
 public:
  // Writes the covered pixels of `out`, or blends over them if the surface asks for that.
  void shade(const ViewSnapshot& view, const Surface& surface, const SurfacePoints& points,
             const Coverage& coverage, ColorBlock& out) {
    if (surface.has(feature::blend)) {
      find_base_color<4>(surface, points, coverage);
    } else {
      find_base_color<3>(surface, points, coverage);
    }
    if (surface.has(feature::lit)) {
      find_normals(surface, points, coverage);
      gather_light(view, points, normals_, coverage, light_);
    }
    write(view.tone_mapping, surface, coverage, out);
  }

  // The covered pixels that a cut-out surface keeps.
  BlockMask solid_pixels(const Surface& surface, const SurfacePoints& points,
                         const Coverage& coverage) {
    find_base_color<4>(surface, points, coverage);
    BlockMask holes = 0;
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      holes |= mask_bits(load(base_[3][i]) * base_scale_.a < splat(surface.alpha_cutoff)) << i;
    }
    return coverage.mask & ~holes;
  }

 private:
  template <int Channels>
  void find_base_color(const Surface& surface, const SurfacePoints& points, Coverage coverage) {
    base_scale_ = surface.base_color;
    const bool textured = surface.has(MaterialSlot::base_color);
    if (textured) {
      const Texels& texels = texels_of(*surface.texture(MaterialSlot::base_color).texture);
      plan_lookup(texels, points, coverage, lookup_);
      fetch<Channels>(texels, lookup_, coverage, base_);
      base_scale_ *= texel_scale(texels);
    }
    const bool painted = surface.has(feature::vertex_colors);
    if (textured && !painted) return;
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
#pragma GCC unroll 4
      for (int channel = 0; channel < Channels; ++channel) {
        const Float paint =
            painted ? load(points.values[varying::color + channel][i]) : splat(1.0F);
        store(textured ? load(base_[channel][i]) * paint : paint, base_[channel][i]);
      }
    }
  }

  void find_normals(const Surface& surface, const SurfacePoints& points, const Coverage& coverage) {
    if (!surface.has(MaterialSlot::normal)) return smooth_normals(points, coverage, normals_);
    const Texels& texels = texels_of(*surface.texture(MaterialSlot::normal).texture);
    const bool planned =
        surface.has(MaterialSlot::base_color) &&
        texels.has_shape_of(texels_of(*surface.texture(MaterialSlot::base_color).texture));
    if (!planned) plan_lookup(texels, points, coverage, lookup_);
    fetch<3>(texels, lookup_, coverage, normal_map_);
    mapped_normals(points, normal_map_, 1 / texel_scale(texels), surface.material->normal_scale,
                   coverage, normals_);
  }

  void write(ToneMapping tone_mapping, const Surface& surface, Coverage coverage,
             ColorBlock& out) const {
    const bool lit = surface.has(feature::lit);
    const bool blend = surface.has(feature::blend);
    const bool masked = coverage.mask != coverage.whole_rows();
    const Vec3 scale = splat(glm::vec3(base_scale_));
    const Vec3 emissive = splat(surface.emissive);
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      const Vec3 base = load3(base_.data(), i) * scale;
      Vec3 color =
          lit ? tone_map(tone_mapping, base * load3(light_.data(), i) + emissive) : saturate(base);
      if (blend) {
        const Float alpha = saturate(load(base_[3][i]) * base_scale_.a);
        color = color * alpha + load3(out.data(), i) * (1.0F - alpha);
      }
      if (masked) {
        store3_where(lanes_of(coverage.mask, i), color, out.data(), i);
      } else {
        store3(color, out.data(), i);
      }
    }
  }

  TexelBlock base_;  // The base colour is this times `base_scale_`.
  TexelBlock normal_map_;
  VectorBlock normals_;
  ColorBlock light_;
  Lookup lookup_;
  glm::vec4 base_scale_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
