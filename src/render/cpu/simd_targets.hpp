// Choosing an instruction set for one engine. Highway's own dispatch is for the whole process.
#pragma once

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <string_view>

namespace daedal::cpu {

// The best first.
inline constexpr std::array<std::string_view, 5> simd_target_names{"avx512", "avx2", "sse4", "neon",
                                                                   "portable"};

// A target's position in that list, and in every `DAEDAL_KERNEL_TABLE`.
std::size_t simd_target_number(std::string_view name);

}  // namespace daedal::cpu

// A kernel's builds for each target, in the order of the names; null for those not compiled.
#define DAEDAL_KERNEL_TABLE(kernel)                                            \
  {                                                                            \
    HWY_CHOOSE_AVX3(kernel), HWY_CHOOSE_AVX2(kernel), HWY_CHOOSE_SSE4(kernel), \
        HWY_CHOOSE_NEON(kernel), HWY_CHOOSE_FALLBACK(kernel)                   \
  }
