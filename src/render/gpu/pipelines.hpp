// The shader variants: one pipeline for each combination of features that is ever drawn.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>

#include "frame/snapshot.hpp"
#include "render/gpu/device.hpp"

namespace daedal::gpu {

// Everything that a surface's pipeline is specialised for.
struct Variant {
  Variant(const Draw& draw, const ViewSnapshot& view, bool relay_uniforms);
  auto operator<=>(const Variant&) const = default;

  std::uint32_t features;
  std::uint32_t slots;
  Primitive primitive;
  bool relays_uniforms;
  // The rest matters to lit surfaces only, so that unlit ones are shared by all views.
  ToneMapping tone_mapping = ToneMapping::none;
  std::size_t directional_lights = 0;  // Each stops at one more than `max_unrolled_lights`.
  std::size_t point_lights = 0;
  std::size_t light_capacity = 1;
};

// Builds each pipeline on first use, and keeps it.
class Pipelines {
 public:
  explicit Pipelines(Device& device) : device_(device) {}

  const Pipeline& surface(const Variant& variant);
  const Pipeline& occluder(bool double_sided);
  const Pipeline& sky();

 private:
  Device& device_;
  std::map<Variant, std::unique_ptr<Pipeline>> surfaces_;
  std::map<bool, std::unique_ptr<Pipeline>> occluders_;
  std::unique_ptr<Pipeline> sky_;
};

}  // namespace daedal::gpu
