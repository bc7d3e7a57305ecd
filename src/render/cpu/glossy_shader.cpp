// Lights a block of a material's pixels, in stages: each layer gathers the environment's light and
// then each source's, and at the end the layers are stacked.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/glossy_shader.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "render/cpu/display-inl.hpp"
#include "render/cpu/environment-inl.hpp"
#include "render/cpu/fog-inl.hpp"
#include "render/cpu/glossy_shader-inl.hpp"
#include "render/cpu/incoming_light-inl.hpp"
#include "render/cpu/mirror-inl.hpp"
#include "render/cpu/refraction-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

class GlossyShader {
 public:
  GlossyShader(const BlockShading& block, const MaterialBlock& material)
      : block_(block), material_(material), coverage_(block.coverage) {}

  void shade(TexelBlock& colors, BlockArray<float>& opacity) {
    find_eye();
    find_reflectance();
    find_irradiance(lighting(), material_.normals, coverage_, irradiance_);
    start_base();
    if (has(feature::sheen)) start_sheen();
    if (has(feature::clearcoat)) start_clearcoat();
    if (has(feature::waves)) widen_highlights();
    for (const DirectionalLight& source : lighting().directional_lights) add_light(source);
    for (const PointLight* source : block_.point_lights) add_light(*source);
    stack_layers(colors);
    if (has(feature::mirror)) add_mirror_image(colors);
    if (has(feature::transmission)) add_backdrop(colors, opacity);
  }

 private:
  [[nodiscard]] bool has(std::uint32_t layer) const { return (material_.features & layer) != 0; }
  [[nodiscard]] const Lighting& lighting() const { return block_.view().lighting; }

  static HWY_INLINE Vec3 at(const VectorBlock& vectors, int i) { return load3(vectors.data(), i); }
  static HWY_INLINE void add(const Vec3& light, VectorBlock& sum, int i) {
    store3(at(sum, i) + light, sum.data(), i);
  }

  // For a grazing weight: what the base reflects, and the share that gets under its surface.
  [[nodiscard]] HWY_INLINE Vec3 fresnel(Float weight, int i) const {
    return mix(at(head_on_reflection_, i), grey(load(grazing_reflection_[i])), weight);
  }
  [[nodiscard]] HWY_INLINE Float passed(Float weight, int i) const {
    return 1.0F - mix(load(dielectric_reflection_[i]), load(material_.specular[i]), weight);
  }

  [[nodiscard]] HWY_INLINE Float coat_reflection(int i) const {
    return load(material_.clearcoat[i]) *
           (grazing_weight(load(coat_facing_eye_[i])) * 0.96F + 0.04F);
  }

  [[nodiscard]] HWY_INLINE Incidence incidence(const VectorBlock& normals,
                                               const BlockArray<float>& facing_eyes,
                                               const IncomingLight& light, int i) const {
    const Vec3 normal = at(normals, i);
    return {saturate(dot(normal, light.direction(i))), load(facing_eyes[i]),
            Halfway(light.direction(i), at(towards_eye_, i)).sine_squared(normal)};
  }

  void find_eye() {
    if (block_.rays != nullptr) return follow_rays_back();
    const glm::vec4 eye = block_.view().eye;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Vec3 to_eye =
          splat(glm::vec3(eye)) - load3(&block_.points.values[varying::position], i) * splat(eye.w);
      const Vec3 direction = unit(to_eye);
      store3(direction, towards_eye_.data(), i);
      store(facing_eye(at(material_.normals, i), direction), facing_eye_[i]);
    }
  }

  void follow_rays_back() {
    const VectorBlock& towards_eye = block_.rays->towards_eye();
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store3(at(towards_eye, i), towards_eye_.data(), i);
      store(facing_eye(at(material_.normals, i), at(towards_eye, i)), facing_eye_[i]);
    }
    if (has(feature::transmission)) block_.rays->face_from_outside(block_, facing_eye_);
  }

  void find_reflectance() {
    const float contrast = (block_.material().ior - 1) / (block_.material().ior + 1);
    const bool glass = has(feature::transmission);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Vec3 base = at(material_.base_color, i);
      const Float metallic = load(material_.metallic[i]);
      const Float specular = load(material_.specular[i]);
      const Vec3 dielectric =
          saturate(at(material_.specular_color, i) * splat(contrast * contrast)) * specular;
      store(greatest_of(dielectric), dielectric_reflection_[i]);
      store3(mix(dielectric, base, metallic), head_on_reflection_.data(), i);
      store(mix(specular, splat(1.0F), metallic), grazing_reflection_[i]);
      Float scattered = 1.0F - metallic;
      if (glass) scattered *= 1.0F - load(material_.transmission[i]);
      store3(base * scattered, diffuse_.data(), i);
    }
  }

  void find_reflections(const VectorBlock& normals, const BlockArray<float>& roughness,
                        TexelBlock& radiance) {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store3(reflected(at(normals, i), at(towards_eye_, i), load(roughness[i])), reflected_.data(),
             i);
    }
    find_radiance(lighting(), reflected_, roughness, coverage_, radiance);
  }

  void start_base() {
    TexelBlock radiance;
    find_reflections(material_.normals, material_.roughness, radiance);
    if (block_.rays != nullptr) trace_base(radiance);
    if (has(feature::mirror)) find_mirror_image(radiance);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Float weight = mean_grazing_weight(load(facing_eye_[i]), load(material_.roughness[i]));
      const Float entering = passed(weight, i);
      const Vec3 light = at(diffuse_, i) * at(irradiance_, i) * entering +
                         fresnel(weight, i) * load3(radiance.data(), i);
      store3(light * load(material_.occlusion[i]), base_light_.data(), i);
      store(entering, entering_[i]);
    }
  }

  void trace_base(TexelBlock& radiance) const {
    BlockArray<float> weights;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Float weight = mean_grazing_weight(load(facing_eye_[i]), load(material_.roughness[i]));
      store(greatest_of(fresnel(weight, i)), weights[i]);
    }
    block_.rays->reflect(block_, {material_.normals, material_.roughness, weights}, radiance);
  }

  // It hides that much of the environment.
  HWY_NOINLINE void find_mirror_image(TexelBlock& radiance) {
    read_mirror(block_, material_, towards_eye_, mirror_image_);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store3(load3(radiance.data(), i) * (1.0F - load(mirror_image_[3][i])), radiance.data(), i);
    }
  }

  // It has been tone mapped already.
  HWY_NOINLINE void add_mirror_image(TexelBlock& colors) const {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Float weight = mean_grazing_weight(load(facing_eye_[i]), load(material_.roughness[i]));
      Float uncovered = load(material_.occlusion[i]);
      if (has(feature::sheen)) uncovered *= load(under_sheen_[i]);
      if (has(feature::clearcoat)) uncovered *= 1.0F - coat_reflection(i);
      const Vec3 image = fresnel(weight, i) * load3(mirror_image_.data(), i) * uncovered;
      store3(load3(colors.data(), i) + image, colors.data(), i);
    }
  }

  void start_sheen() {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Float albedo = sheen_albedo(load(facing_eye_[i]), load(material_.sheen_roughness[i]));
      store(1.0F - greatest_of(at(material_.sheen_color, i)) * albedo, under_sheen_[i]);
      store3(at(irradiance_, i) * (albedo * load(material_.occlusion[i])), sheen_light_.data(), i);
    }
  }

  void start_clearcoat() {
    TexelBlock radiance;
    find_reflections(material_.clearcoat_normals, material_.clearcoat_roughness, radiance);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store(facing_eye(at(material_.clearcoat_normals, i), at(towards_eye_, i)),
            coat_facing_eye_[i]);
    }
    if (block_.rays != nullptr) trace_clearcoat(radiance);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store3(load3(radiance.data(), i) * load(material_.occlusion[i]), coat_light_.data(), i);
    }
  }

  void widen_highlights() {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store(glitter_roughness(load(material_.roughness[i]), load(material_.hidden_waves[i])),
            glitter_roughness_[i]);
    }
  }

  void trace_clearcoat(TexelBlock& radiance) const {
    BlockArray<float> weights;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store(coat_reflection(i), weights[i]);
    }
    block_.rays->reflect(
        block_, {material_.clearcoat_normals, material_.clearcoat_roughness, weights}, radiance);
  }

  template <typename Source>
  void add_light(const Source& source) {
    const bool coated = has(feature::clearcoat);
    IncomingLight light;
    if (!light.find(block_, source, material_.normals,
                    coated ? material_.clearcoat_normals : material_.normals)) {
      return;
    }
    light_base(light);
    if (has(feature::sheen)) light_sheen(light);
    if (coated) light_clearcoat(light);
  }

  void light_base(const IncomingLight& light) {
    const BlockArray<float>& roughness =
        has(feature::waves) ? glitter_roughness_ : material_.roughness;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Incidence angles = incidence(material_.normals, facing_eye_, light, i);
      const Float weight =
          grazing_weight(Halfway(light.direction(i), at(towards_eye_, i)).facing_eye());
      const Vec3 scattered = at(diffuse_, i) * passed(weight, i) +
                             fresnel(weight, i) * specular_lobe(angles, load(roughness[i]));
      add(light.times(angles.facing_light, i) * scattered, base_light_, i);
    }
  }

  void light_sheen(const IncomingLight& light) {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Incidence angles = incidence(material_.normals, facing_eye_, light, i);
      const Float lobe = sheen_lobe(angles, load(material_.sheen_roughness[i]));
      add(light.times(angles.facing_light * lobe, i), sheen_light_, i);
    }
  }

  void light_clearcoat(const IncomingLight& light) {
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Incidence angles = incidence(material_.clearcoat_normals, coat_facing_eye_, light, i);
      const Float lobe = specular_lobe(angles, load(material_.clearcoat_roughness[i]));
      add(light.times(angles.facing_light * lobe, i), coat_light_, i);
    }
  }

  void stack_layers(TexelBlock& colors) {
    const ToneMapping tone_mapping = block_.view().tone_mapping;
    VectorBlock* const excess = block_.excess;
    const bool sheen = has(feature::sheen);
    const bool coated = has(feature::clearcoat);
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      Vec3 light = at(base_light_, i);
      Float entering = load(entering_[i]);
      if (sheen) {
        light = light * load(under_sheen_[i]) + at(material_.sheen_color, i) * at(sheen_light_, i);
        entering *= load(under_sheen_[i]);
      }
      light = light + at(material_.emissive, i);
      if (coated) {
        const Float coat = coat_reflection(i);
        light = mix(light, at(coat_light_, i), coat);
        entering *= 1.0F - coat;
      }
      store3(tone_map(tone_mapping, light, excess, i), colors.data(), i);
      store(entering, entering_[i]);
    }
  }

  // The backdrop brings its share of the fog in front of the glass with it.
  [[nodiscard]] HWY_INLINE Vec3 fogged(const Vec3& color, const Vec3& through, int i) const {
    const ViewSnapshot& view = block_.view();
    if (!view.fog.is_on() || block_.rays != nullptr) return color;
    const Vec3 fog = splat(fog_color_for(block_.surface, view.fog));
    const Vec3 position = load3(&block_.points.values[varying::position], i);
    return mix(fog - fog * through, color, fog_visibility(view, position));
  }

  void add_backdrop(TexelBlock& colors, BlockArray<float>& opacity) const {
    BlockArray<float> shares;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      store((1.0F - load(material_.metallic[i])) * load(material_.transmission[i]) *
                load(entering_[i]),
            shares[i]);
    }
    TexelBlock behind;
    const bool traced = block_.rays != nullptr;
    if (traced) {
      block_.rays->transmit(block_, {material_.normals, material_.roughness, shares},
                            material_.base_color, material_.thickness, behind);
    }
    const Float scale = splat(traced ? 1 : read_backdrop(block_, material_, towards_eye_, behind));
    const bool limited = block_.view().tone_mapping != unlimited_light;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Vec3 through = traced
                               ? grey(load(shares[i]))
                               : at(material_.base_color, i) * load(shares[i]) *
                                     attenuation(block_.material(), load(material_.thickness[i]));
      const Vec3 light =
          fogged(load3(colors.data(), i), through, i) + through * load3(behind.data(), i) * scale;
      const Vec3 color = limited ? saturate(light) : light;
      const Float clear =
          (through.x + through.y + through.z) * (1.0F / 3) * (1.0F - load(behind[3][i]) * scale);
      store3(color, colors.data(), i);
      store(greater(saturate(1.0F - clear), at_most(greatest_of(color), 1.0F)), opacity[i]);
    }
  }

  VectorBlock towards_eye_;
  VectorBlock reflected_;
  BlockArray<float> facing_eye_;
  BlockArray<float> coat_facing_eye_;
  BlockArray<float> glitter_roughness_;

  VectorBlock diffuse_;
  VectorBlock head_on_reflection_;
  BlockArray<float> grazing_reflection_;
  BlockArray<float> dielectric_reflection_;  // Head on, in the brightest channel.
  BlockArray<float> under_sheen_;            // The share of light that the sheen lets by.
  BlockArray<float> entering_;               // Likewise for the base's surface, then all layers.

  VectorBlock irradiance_;
  VectorBlock base_light_;
  VectorBlock sheen_light_;  // For a white sheen.
  VectorBlock coat_light_;   // For a coat that reflects everything.
  TexelBlock mirror_image_;

  const BlockShading& block_;
  const MaterialBlock& material_;
  Coverage coverage_;
};

}  // namespace

void shade_glossy(const BlockShading& block, TextureReader& textures, const glm::vec3& base_scale,
                  TexelBlock& colors, BlockArray<float>& opacity) {
  MaterialBlock material;
  MaterialReader(block, textures).read(colors, base_scale, material);
  light_glossy(block, material, colors, opacity);
}

void light_glossy(const BlockShading& block, const MaterialBlock& material, TexelBlock& colors,
                  BlockArray<float>& opacity) {
  GlossyShader(block, material).shade(colors, opacity);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
