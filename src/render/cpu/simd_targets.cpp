#include "render/cpu/simd_targets.hpp"

#include <fmt/format.h>
#include <hwy/targets.h>

#include <algorithm>
#include <daedal/engine.hpp>

#include "core/fail.hpp"
#include "render/cpu/native.hpp"

namespace daedal {

std::size_t cpu::simd_target_number(std::string_view name) {
  return std::ranges::find(simd_target_names, name) - simd_target_names.begin();
}

std::vector<std::string> simd_targets() {
  constexpr std::array<std::int64_t, cpu::simd_target_names.size()> bits{
      HWY_AVX3, HWY_AVX2, HWY_SSE4, HWY_NEON, HWY_EMU128};
  // Highway's NEON asks for AES too, which a Raspberry Pi 4 lacks and no kernel uses.
  constexpr std::int64_t always_there = HWY_EMU128 | HWY_BASELINE_NEON;
  const std::int64_t usable = (hwy::SupportedTargets() | always_there) & HWY_TARGETS;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < bits.size(); ++i) {
    if ((usable & bits[i]) != 0) names.emplace_back(cpu::simd_target_names[i]);
  }
  return names;
}

std::string choose_simd_target(std::string_view requested) {
  const std::vector<std::string> usable = simd_targets();
  if (requested.empty()) return usable.front();
  if (std::ranges::find(usable, requested) != usable.end()) return std::string(requested);
  const bool known = cpu::simd_target_number(requested) < cpu::simd_target_names.size();
  fail(known ? ErrorKind::unavailable : ErrorKind::invalid_argument,
       "this machine has no SIMD target \"{}\"; it has {}", requested, fmt::join(usable, ", "));
}

}  // namespace daedal
