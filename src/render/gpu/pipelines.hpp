// The pipelines: one for each variant that is ever drawn.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "render/gpu/definitions.hpp"
#include "render/gpu/device.hpp"
#include "render/gpu/variant.hpp"

namespace daedal::gpu {

// What a triangle that covers the picture does with the texture `SamplerSlot::source`.
enum class ScreenEffect {
  sky,
  fogged_sky,
  fogged_background,       // It has no texture.
  resolve,                 // Takes the mean of four samples.
  straighten,              // Divides the colour by alpha.
  resolve_and_straighten,  // Both.
  halve,                   // Makes the next mip level quickly.
  average_colors,          // Makes it as `half_size` does.
  average_data,
};

// Builds each pipeline on first use, and keeps it.
class Pipelines {
 public:
  using ByVariant = std::map<Variant, std::unique_ptr<Pipeline>>;

  explicit Pipelines(Device& device) : device_(device) {}

  // Whether variants can have this map's irradiance baked in. Only the first map asked for can, so
  // that a program that keeps changing its map does not keep compiling.
  bool bake(const EnvironmentMapResource& map);

  // `bound` is the effect of the surface that the variant was made for.
  const Pipeline& surface(const Variant& variant, const BoundEffect* bound);
  const Pipeline& screen(ScreenEffect effect, bool keeps_excess = false);

 private:
  Device& device_;
  std::optional<Irradiance> baked_;
  ByVariant surfaces_;
  std::map<std::pair<ScreenEffect, bool>, std::unique_ptr<Pipeline>> screen_effects_;
};

}  // namespace daedal::gpu
