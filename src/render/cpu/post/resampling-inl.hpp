// Reading planes of twice the size, and of half the size.
#if defined(DAEDAL_POST_RESAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_RESAMPLING_INL
#undef DAEDAL_POST_RESAMPLING_INL
#else
#define DAEDAL_POST_RESAMPLING_INL
#endif

#include "render/cpu/post/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// The entries of two vectors' worth from `first` on, at even places and at odd ones.
struct EvenAndOdd {
  explicit HWY_INLINE EvenAndOdd(const float* first)
      : even(hn::ConcatEven(FloatTag(), load(first[lanes]), load(*first))),
        odd(hn::ConcatOdd(FloatTag(), load(first[lanes]), load(*first))) {}

  Float even;
  Float odd;
};

// The four entries of a plane that each entry at `spot` of one half as large covers.
HWY_INLINE std::array<Float, 4> entries_under(const Planes& larger, int plane, Spot spot) {
  const EvenAndOdd upper(larger[plane] + larger.index(2 * spot.x, 2 * spot.y));
  const EvenAndOdd lower(larger[plane] + larger.index(2 * spot.x, 2 * spot.y + 1));
  return {upper.even, upper.odd, lower.even, lower.odd};
}

inline bool has_excess_under(const LightPlanes& larger, glm::ivec2 corner) {
  const Size blocks = larger.has_excess.size();
  const glm::ivec2 first = corner / block_side * 2;
  const glm::ivec2 last = glm::min(first + 1, glm::ivec2(blocks.width, blocks.height) - 1);
  const SquareGrid<std::uint8_t>& has = larger.has_excess;
  return (has[first] | has[{last.x, first.y}] | has[{first.x, last.y}] | has[last]) != 0;
}

// Reads planes of half the size for the entries at `spot`, with a bilinear filter.
class Enlarger {
 public:
  HWY_INLINE Enlarger(const Planes& smaller, Spot spot)
      : upper_(smaller.index(spot.x / 2 - 1, (spot.y - 1) >> 1)),
        lower_(smaller.index(spot.x / 2 - 1, (spot.y + 1) >> 1)) {
    const Float right = hn::OddEven(splat(0.25F), splat(0.75F));
    const float down = spot.y % 2 == 0 ? 0.75F : 0.25F;
    weights_ = {(1.0F - right) * (1 - down), right * (1 - down), (1.0F - right) * down,
                right * down};
  }

  // Prefers the texels whose values in `guide` are within about `tolerance` of the entries' own.
  HWY_INLINE void follow(const float* guide, Float own, Float tolerance) {
    const std::array<Float, 4> values = texels(guide);
    const Float scale = 1.0F / tolerance;
    constexpr float widest_miss = 1.0e3F;  // In tolerances. It leaves every texel some weight.
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      const Float miss = at_most(hn::Abs(values[k] - own) * scale, widest_miss);
      weights_[k] = weights_[k] / ((miss * miss) * (miss * miss) + 1.0F);
    }
    const Float share = 1.0F / ((weights_[0] + weights_[1]) + (weights_[2] + weights_[3]));
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) weights_[k] *= share;
  }

  [[nodiscard]] HWY_INLINE Float read(const float* plane) const {
    const std::array<Float, 4> values = texels(plane);
    return (values[0] * weights_[0] + values[1] * weights_[1]) +
           (values[2] * weights_[2] + values[3] * weights_[3]);
  }
  [[nodiscard]] HWY_INLINE Vec3 read(const Trio& planes) const {
    return {read(planes.x), read(planes.y), read(planes.z)};
  }

 private:
  [[nodiscard]] HWY_INLINE std::array<Float, 4> texels(const float* plane) const {
    const auto spread = hn::IndicesFromVec(FloatTag(), hn::ShiftRight<1>(count_from(1)));
    return {hn::TableLookupLanes(load(plane[upper_]), spread),
            hn::TableLookupLanes(load(plane[upper_ + 1]), spread),
            hn::TableLookupLanes(load(plane[lower_]), spread),
            hn::TableLookupLanes(load(plane[lower_ + 1]), spread)};
  }

  int upper_;
  int lower_;
  std::array<Float, 4> weights_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
