// The kernels' least and greatest, for the operands on which processors' own instructions disagree.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "repeatability/lanes_test.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include <gtest/gtest.h>

#include <bit>
#include <daedal/engine.hpp>
#include <limits>

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

std::array<float, 2> limited_both_ways(float value, float limit) {
  return {hn::GetLane(at_most(splat(value), limit)), hn::GetLane(at_least(splat(value), limit))};
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {
namespace {

TEST(Lanes, TheLimitWinsOverAnyNanAndOverTheOtherZero) {
  using Kernel = std::array<float, 2> (*)(float, float);
  using Limits = std::numeric_limits<float>;
  constexpr std::array<Kernel, simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(limited_both_ways);
  for (const std::string& simd : simd_targets()) {
    const Kernel kernel = kernels.at(simd_target_number(simd));
    for (const auto& [value, limit] : {std::pair{Limits::quiet_NaN(), 1.0F},
                                       {Limits::signaling_NaN(), 1.0F},
                                       {1.0F, Limits::quiet_NaN()},
                                       {-0.0F, 0.0F},
                                       {0.0F, -0.0F}}) {
      for (const float found : kernel(value, limit)) {
        EXPECT_EQ(std::bit_cast<std::uint32_t>(found), std::bit_cast<std::uint32_t>(limit))
            << simd << " limits " << value << " to " << limit;
      }
    }
  }
}

}  // namespace
}  // namespace daedal::cpu
#endif
