// Choosing a draw's variant, within the device's limits.
#include "render/gpu/variant.hpp"

#include <algorithm>

#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

// The most vectors in shaders/varyings.glsl beside the uvs, and in shaders/relay.glsl beside the
// lights.
constexpr std::size_t plain_varyings = 6;
constexpr std::size_t plain_relayed_varyings = 7;

std::uint8_t unrolled_count(std::size_t lights) {
  return static_cast<std::uint8_t>(std::min(lights, max_unrolled_lights + 1));
}

std::uint32_t features_that_matter(Output output, Primitive primitive, std::uint32_t features) {
  if (primitive != Primitive::triangle) features &= ~feature::double_sided;
  if (output == Output::color) return features & ~feature::receives_shadows;
  std::uint32_t kept = feature::double_sided;
  if (output == Output::ground_truth) kept |= feature::lit;
  if ((features & feature::cutout) != 0) kept |= feature::cutout | feature::vertex_colors;
  return features & kept;
}

TextureBudget texture_budget(const Variant& variant, const DeviceInfo& device) {
  const std::array other_samplers{variant.lighting.environment_map && variant.has(feature::glossy),
                                  variant.lighting.has_shadows(), variant.lighting.light_tiles,
                                  variant.has(feature::transmission)};
  return {.samplers = device.max_fragment_samplers - std::ranges::count(other_samplers, true),
          .uvs = device.max_varyings - plain_varyings};
}

std::size_t varyings_with_relay(const Variant& variant) {
  const LightingVariant& lighting = variant.lighting;
  return plain_varyings + variant.textures.uv_count + plain_relayed_varyings +
         2 * light_capacity(lighting.directional_lights, lighting.point_lights);
}

}  // namespace

LightingVariant::LightingVariant(const ViewSnapshot& view)
    : tone_mapping(view.tone_mapping),
      directional_lights(unrolled_count(view.lighting.directional_lights.size())),
      point_lights(unrolled_count(view.lighting.point_lights.size())),
      light_tiles(point_lights > max_unrolled_lights && !view.lighting.light_tiles.empty()),
      environment_map(view.lighting.environment_map != nullptr) {
  std::uint8_t bit = 1;
  for (const DirectionalLight& light : view.lighting.directional_lights) {
    if (light.shadow.count > 0) directional_shadows |= bit;
    if (directional_lights <= max_unrolled_lights) bit *= 2;
  }
  for (const PointLight& light : view.lighting.point_lights) {
    point_shadows = point_shadows || light.shadow.count > 0;
    spot_lights = spot_lights || light.is_spot();
  }
}

Variant::Variant(const Draw& draw, const BendingLayout& bending, const ListVariant& list,
                 const DeviceInfo& device)
    : output(list.output),
      features(features_that_matter(output, draw.mesh->primitive, draw.surface->features)),
      primitive(draw.mesh->primitive) {
  if (draw.pose != nullptr && !draw.pose->joints.empty()) {
    influence_sets = draw.mesh->joints.size() / draw.mesh->positions.size();
  }
  if (draw.pose != nullptr && !draw.pose->morph_weights.empty()) morph_lists = bending.morph_lists;

  if (has(feature::lit)) lighting = list.lighting;
  if (!draw.surface->has(feature::receives_shadows)) {
    lighting.directional_shadows = 0;
    lighting.point_shadows = false;
  }
  if (output == Output::color || has(feature::cutout)) {
    textures = TexturePlan(*draw.surface, texture_budget(*this, device));
  }
  if (textures.trilinear_samplers != 0) anisotropy = list.anisotropy;
  relays_uniforms = list.relay_uniforms && varyings_with_relay(*this) <= device.max_varyings;
}

}  // namespace daedal::gpu
