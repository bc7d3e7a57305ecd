// What a draw's pipeline must know of its effect, beside the effect's own text.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>

#include "frame/snapshot.hpp"

namespace daedal::gpu {

struct EffectPlan {
  EffectPlan() = default;
  EffectPlan(const BoundEffect& effect, const MeshResource& mesh);
  auto operator<=>(const EffectPlan&) const = default;

  [[nodiscard]] bool reads(effects::Field field) const { return (inputs & bit_of(field)) != 0; }
  [[nodiscard]] std::size_t sampler_count() const { return std::popcount(textures); }
  // Among the effect's samplers, which follow the material's.
  [[nodiscard]] std::size_t sampler_of(std::size_t texture) const {
    return std::popcount(textures & ((1U << texture) - 1));
  }

  bool is_present = false;
  bool is_alpha_only = false;
  // The fields that it reads, but for those that the mesh lacks, which are constants.
  effects::Fields inputs = 0;
  // A bit for each texture that it reads.
  std::uint32_t textures = 0;
  std::uint32_t trilinear_textures = 0;
  std::size_t relayed_rows = 0;  // At most so many reach fragments as flat varyings.
  bool second_uv_is_first = false;
};

}  // namespace daedal::gpu
