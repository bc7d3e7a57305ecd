// Joins an effect's fields to a block's points and to its material's numbers.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/effect_shader.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "render/cpu/display-inl.hpp"
#include "render/cpu/effect_shader-inl.hpp"
#include "render/cpu/glossy_shader-inl.hpp"
#include "render/cpu/interpreter-inl.hpp"
#include "render/cpu/matte_light-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

using effects::Field;
using effects::Measure;

// For what a mesh lacks.
constexpr SharedValue all_zeros{};
constexpr SharedValue all_ones = [] {
  SharedValue ones{};
  ones.fill(1.0F);
  return ones;
}();

// With `only_first_vector`, all pixels share what that holds.
template <Field Which, Measure What = Measure::value>
HWY_INLINE void connect_input(const BlockArray<float>* arrays, bool only_first_vector,
                              EffectPorts& ports) {
  constexpr std::uint32_t first = input_number(first_scalar(Which), What);
  const SharedValue& stand_in = Which == Field::vertex_color ? all_ones : all_zeros;
  constexpr int width = effects::field_widths[static_cast<int>(Which)];
#pragma GCC unroll 4
  for (int k = 0; k < width; ++k) {
    ports.inputs[first + k] = arrays == nullptr
                                  ? Scalar{stand_in.data(), 0}
                                  : Scalar{arrays[k].data(), only_first_vector ? 0 : 1};
  }
}

template <Field Which, typename Slopes>
HWY_INLINE void connect_slopes(const Slopes* slopes, bool only_first_vector, EffectPorts& ports) {
  connect_input<Which, Measure::per_x>(slopes ? slopes->per_x.data() : nullptr, only_first_vector,
                                       ports);
  connect_input<Which, Measure::per_y>(slopes ? slopes->per_y.data() : nullptr, only_first_vector,
                                       ports);
}

template <Field Which>
HWY_INLINE void connect_both_ways(BlockArray<float>* arrays, EffectPorts& ports) {
  constexpr std::uint32_t first = first_scalar(Which);
  connect_input<Which>(arrays, false, ports);
  for (int k = 0; k < effects::field_widths[static_cast<int>(Which)]; ++k) {
    ports.outputs[first + k] = &arrays[k];
  }
}

void connect_point(const DrawEffect& effect, const SurfacePoints& points, EffectPorts& ports) {
  using enum Field;
  const auto if_read = [&](Field field, int first) {
    return effect.reads(field) ? &points.values[first] : nullptr;
  };
  connect_input<position>(&points.values[varying::position], false, ports);
  connect_input<vertex_normal>(if_read(vertex_normal, varying::normal), points.flat, ports);
  connect_input<tangent>(if_read(tangent, varying::tangent), points.flat, ports);
  connect_input<bitangent>(if_read(bitangent, varying::bitangent), points.flat, ports);
  connect_input<vertex_color>(if_read(vertex_color, varying::color), false, ports);
  connect_slopes<position>(&points.position_slopes, false, ports);
  connect_slopes<vertex_normal>(
      effect.reads_slopes(vertex_normal) ? &points.normal_slopes : nullptr, false, ports);
  const int second_set = effect.reads(second_uv) ? 1 : 0;
  connect_input<uv>(&points.values[varying::uv], false, ports);
  connect_input<second_uv>(&points.values[varying::uv_sets[second_set]], false, ports);
  connect_slopes<uv>(points.slopes.data(), points.even, ports);
  connect_slopes<second_uv>(&points.slopes[second_set], points.even, ports);
}

// Reads the material and runs a program on it. The alpha stays in `colors`.
void apply_effect(const ReadyProgram& ready, const BlockShading& block, TextureReader& textures,
                  const glm::vec4& base_scale, TexelBlock& colors, MaterialBlock& material) {
  MaterialReader(block, textures).read(colors, base_scale, material);
  for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
    store(load(colors[3][i]) * base_scale.a, colors[3][i]);
  }

  EffectPorts ports;
  connect_point(*block.effect, block.points, ports);
  connect_both_ways<Field::base_color>(material.base_color.data(), ports);
  connect_both_ways<Field::alpha>(&colors[3], ports);
  connect_both_ways<Field::normal>(material.normals.data(), ports);
  connect_both_ways<Field::roughness>(&material.roughness, ports);
  connect_both_ways<Field::metallic>(&material.metallic, ports);
  connect_both_ways<Field::emissive>(material.emissive.data(), ports);
  if (!block.effect->reads(Field::normal)) connect_input<Field::normal>(nullptr, true, ports);
  run_program(ready, block, ports, textures);
}

void light_matte(const BlockShading& block, const MaterialBlock& material, TexelBlock& colors) {
  VectorBlock light;
  gather_matte_light(block, material.normals, light);
  const ToneMapping tone_mapping = block.view().tone_mapping;
  for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
    const Vec3 color = load3(material.base_color.data(), i) * load3(light.data(), i) +
                       load3(material.emissive.data(), i);
    store3(tone_map(tone_mapping, color, block.excess, i), colors.data(), i);
  }
}

}  // namespace

void shade_with_effect(const BlockShading& block, TextureReader& textures,
                       const glm::vec4& base_scale, TexelBlock& colors,
                       BlockArray<float>& opacity) {
  MaterialBlock material;
  apply_effect(block.effect->surface, block, textures, base_scale, colors, material);
  if (!block.surface.has(feature::lit)) {
    std::ranges::copy(material.base_color, colors.begin());
  } else if (is_matte(block.surface)) {
    light_matte(block, material, colors);
  } else {
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      store(at_least(load(material.roughness[i]), min_roughness), material.roughness[i]);
    }
    light_glossy(block, material, colors, opacity);
  }
}

void find_effect_alpha(const BlockShading& block, TextureReader& textures,
                       const glm::vec4& base_scale, TexelBlock& colors) {
  MaterialBlock material;
  apply_effect(block.effect->alpha, block, textures, base_scale, colors, material);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
