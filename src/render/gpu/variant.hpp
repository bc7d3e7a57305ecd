// Everything that a surface's pipeline is specialised for. What cannot change a draw's pixels is
// left at its default, so that more draws share one pipeline.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

#include "frame/snapshot.hpp"
#include "render/gpu/device.hpp"
#include "render/gpu/effect_plan.hpp"
#include "render/gpu/staging.hpp"
#include "render/gpu/texture_plan.hpp"

namespace daedal::gpu {

// What a draw leaves behind.
enum class Output { color, occluder, shadow, ground_truth, guide };

enum class FogKind { none, even, thinning };

inline FogKind kind_of(const ViewFog& fog) {
  if (!fog.is_on()) return FogKind::none;
  return fog.thinning > 0 ? FogKind::thinning : FogKind::even;
}

struct LightingVariant {
  LightingVariant() = default;
  explicit LightingVariant(const ViewSnapshot& view);
  auto operator<=>(const LightingVariant&) const = default;

  [[nodiscard]] bool has_shadows() const { return directional_shadows != 0 || point_shadows; }

  ToneMapping tone_mapping = ToneMapping::none;
  std::uint8_t directional_lights = 0;  // Each stops at one more than `max_unrolled_lights`.
  std::uint8_t point_lights = 0;
  std::uint8_t directional_shadows = 0;  // A bit for each unrolled light; else 1 for any.
  bool point_shadows = false;
  bool spot_lights = false;
  bool light_tiles = false;
  bool environment_map = false;
  bool baked_irradiance = false;  // The map's is a constant of the shader.
};

// What all draws of a list share.
struct ListVariant {
  Output output = Output::color;
  LightingVariant lighting{};
  int anisotropy = 1;
  bool relay_uniforms = false;
  bool is_reflected = false;
  FogKind fog = FogKind::none;
  bool keeps_excess = false;  // In a second attachment, for post effects.
};

struct Variant {
  Variant() = default;
  // Throws `ErrorKind::limit` if the device has too few samplers for the draw's effect.
  Variant(const Draw& draw, const BendingLayout& bending, const ListVariant& list,
          const DeviceInfo& device);
  auto operator<=>(const Variant&) const = default;

  [[nodiscard]] bool has(std::uint32_t any_of) const { return (features & any_of) != 0; }

  Output output = Output::color;
  std::uint32_t features = 0;
  Primitive primitive = Primitive::triangle;
  std::size_t influence_sets = 0;
  std::size_t morph_lists = 0;
  LightingVariant lighting;
  TexturePlan textures;
  EffectPlan effect;
  bool is_bent_mirror = false;
  bool is_reflected = false;  // It is glass or has fog, in a reflection view.
  FixedState state;
  int anisotropy = 1;
  bool relays_uniforms = false;
  FogKind fog = FogKind::none;
  bool is_instanced = false;
  bool keeps_excess = false;
};

}  // namespace daedal::gpu
