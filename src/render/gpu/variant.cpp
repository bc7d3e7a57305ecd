// Choosing a draw's variant, within the device's limits.
#include "render/gpu/variant.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "frame/mirror.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

// The most vectors in shaders/varyings.glsl beside the uvs and an effect's, and in
// shaders/relay.glsl beside the lights.
constexpr std::size_t plain_varyings = 6;
constexpr std::size_t plain_relayed_varyings = 7;

// Any surface may bind the blocks up to the object's. A pose adds one, and two tables.
constexpr std::size_t surface_blocks = static_cast<std::size_t>(UniformSlot::object) + 1;
constexpr std::size_t pose_bindings = 3;

std::uint8_t unrolled_count(std::size_t lights) {
  return static_cast<std::uint8_t>(std::min(lights, max_unrolled_lights + 1));
}

std::uint32_t features_that_matter(Output output, Primitive primitive, std::uint32_t features) {
  constexpr std::uint32_t sides = feature::double_sided | feature::backs_only;
  if (primitive != Primitive::triangle) features &= ~sides;
  if (output == Output::color) return features & ~feature::receives_shadows;
  std::uint32_t kept = sides;
  if (output == Output::ground_truth) kept |= feature::lit;
  if ((features & feature::cutout) != 0) kept |= feature::cutout | feature::vertex_colors;
  return features & kept;
}

// An overlay has the very depth of the pass under it, since positions are invariant. So a tie is
// all that it needs to win, and it has no offset that could lift it through something else.
DepthCompare depth_compare_for(const PassState& pass) {
  using enum DepthCompare;
  if (pass.depth_test == DepthTest::visible) return pass.is_overlay ? nearer_or_equal : nearer;
  if (pass.depth_test == DepthTest::hidden) return pass.is_overlay ? farther : farther_or_equal;
  return always;
}

FixedState state_for(const Variant& variant, const PassState& pass) {
  FixedState state{.is_occluder = variant.output == Output::occluder};
  if (!variant.has(feature::double_sided)) {
    state.cull = variant.has(feature::backs_only) ? Cull::front : Cull::back;
  }
  if (variant.has(feature::blend)) {
    state.depth_compare = depth_compare_for(pass);
    state.writes_depth = pass.writes_depth;
    state.blend = pass.blend;
  }
  return state;
}

std::size_t varyings_without_uvs(const EffectPlan& effect) {
  using enum effects::Field;
  const std::array read{effect.reads(position), effect.reads(uv) || effect.reads(second_uv),
                        effect.reads(vertex_color)};
  return plain_varyings + std::ranges::count(read, true);
}

std::size_t free_samplers(const Variant& variant, const DeviceInfo& device) {
  const LightingVariant& lighting = variant.lighting;
  const std::array engine_samplers{lighting.environment_map && variant.has(feature::glossy),
                                   lighting.has_shadows(),
                                   lighting.light_tiles,
                                   variant.has(feature::transmission),
                                   variant.has(feature::mirror),
                                   variant.is_bent_mirror};
  const bool bends = variant.influence_sets > 0 || variant.morph_lists > 0;
  const std::size_t other_bindings = surface_blocks + (bends ? pose_bindings : 0);
  return std::min(device.max_fragment_samplers, device.max_bindings - other_bindings) -
         std::ranges::count(engine_samplers, true);
}

// The material gets what the engine and the effect leave.
TextureBudget texture_budget(const Variant& variant, const DeviceInfo& device) {
  const std::size_t samplers = free_samplers(variant, device);
  if (variant.effect.sampler_count() > samplers) {
    fail(ErrorKind::limit, "an effect reads {} textures, and in this light {} has room for {}",
         variant.effect.sampler_count(), device.name, samplers);
  }
  return {.samplers = samplers - variant.effect.sampler_count(),
          .uvs = device.max_varyings - varyings_without_uvs(variant.effect)};
}

std::size_t varyings_with_relay(const Variant& variant) {
  const LightingVariant& lighting = variant.lighting;
  return varyings_without_uvs(variant.effect) + variant.textures.uv_count + plain_relayed_varyings +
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
      primitive(draw.mesh->primitive),
      fog(list.fog),
      keeps_excess(list.keeps_excess) {
  if (draw.pose != nullptr && !draw.pose->joints.empty()) {
    influence_sets = draw.mesh->joints.size() / draw.mesh->positions.size();
  }
  if (draw.pose != nullptr && !draw.pose->morph_weights.empty()) morph_lists = bending.morph_lists;

  is_bent_mirror = has(feature::mirror) && draw.surface->mirror->is_bent;
  is_reflected = list.is_reflected && (has(feature::transmission) || fog != FogKind::none);
  if (has(feature::lit)) lighting = list.lighting;
  if (!draw.surface->has(feature::receives_shadows)) {
    lighting.directional_shadows = 0;
    lighting.point_shadows = false;
  }
  if (output == Output::color || has(feature::cutout)) {
    if (draw.surface->effect != nullptr) effect = EffectPlan(*draw.surface->effect, *draw.mesh);
    textures = TexturePlan(*draw.surface, texture_budget(*this, device));
  }
  if (textures.trilinear_samplers != 0 || effect.trilinear_textures != 0) {
    anisotropy = list.anisotropy;
  }
  relays_uniforms = list.relay_uniforms && varyings_with_relay(*this) <= device.max_varyings;
  if (relays_uniforms && effect.is_present) {
    effect.relayed_rows = device.max_varyings - varyings_with_relay(*this);
  }
  state = state_for(*this, draw.surface->pass);
}

}  // namespace daedal::gpu
