// The pipelines: one for each variant that is ever drawn.
#pragma once

#include <map>
#include <memory>

#include "render/gpu/device.hpp"
#include "render/gpu/variant.hpp"

namespace daedal::gpu {

// What a triangle that covers the picture does with the texture `SamplerSlot::source`.
enum class ScreenEffect {
  sky,
  resolve,                 // Takes the mean of four samples.
  straighten,              // Divides the colour by alpha.
  resolve_and_straighten,  // Both.
  halve,                   // Makes the next mip level.
};

// Builds each pipeline on first use, and keeps it.
class Pipelines {
 public:
  explicit Pipelines(Device& device) : device_(device) {}

  const Pipeline& surface(const Variant& variant);
  const Pipeline& screen(ScreenEffect effect);

 private:
  Device& device_;
  std::map<Variant, std::unique_ptr<Pipeline>> surfaces_;
  std::map<ScreenEffect, std::unique_ptr<Pipeline>> screen_effects_;
};

}  // namespace daedal::gpu
