// How a surface's texture slots share samplers, coordinates and reads.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "frame/surface.hpp"

namespace daedal::gpu {

struct TextureBudget {
  std::size_t samplers = 0;
  std::size_t uvs = 0;  // Pairs of coordinates between vertices and fragments.
};

struct TexturePlan {
  template <typename T>
  using PerSlot = std::array<T, material_slots.size()>;

  TexturePlan() = default;
  // What exceeds the budget is left out, the slots that matter least first.
  TexturePlan(const Surface& surface, const TextureBudget& budget);
  auto operator<=>(const TexturePlan&) const = default;

  [[nodiscard]] bool has(std::size_t slot) const { return (slots >> slot & 1U) != 0; }

  std::uint32_t slots = 0;  // A bit for each that is drawn.
  // By slot, the numbers of its sampler and of its coordinates.
  PerSlot<std::uint8_t> sampler{};
  PerSlot<std::uint8_t> uv{};
  std::uint8_t sampler_count = 0;
  std::uint8_t uv_count = 0;
  // A bit for each sampler, and for each pair of coordinates.
  std::uint32_t trilinear_samplers = 0;
  std::uint32_t second_uvs = 0;
  std::uint32_t transformed_uvs = 0;
};

}  // namespace daedal::gpu
