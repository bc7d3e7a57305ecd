// Moving vectors and blocks in and out of planes, and between planes of different sizes.
#if defined(DAEDAL_POST_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_PLANES_INL
#undef DAEDAL_POST_PLANES_INL
#else
#define DAEDAL_POST_PLANES_INL
#endif

#include "render/cpu/display-inl.hpp"
#include "render/cpu/post/post_frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// A block on its way through the effects. Its excess means nothing unless it `has_excess`.
struct PostBlock {
  [[nodiscard]] HWY_INLINE Vec3 excess(int i) const {
    return has_excess ? load3(&channels[channel::excess], i) : grey(splat(0.0F));
  }

  LightBlock channels;
  bool has_excess;
};

// The channels that a block needs.
inline bool is_in_use(int number, bool has_alpha, bool has_excess) {
  return number < channel::alpha || (number == channel::alpha ? has_alpha : has_excess);
}

HWY_INLINE Float columns_at(Spot spot) { return to_float(count_from(spot.x)); }

HWY_INLINE float greatest(Float values) { return hn::GetLane(hn::MaxOfLanes(FloatTag(), values)); }
HWY_INLINE float least(Float values) { return hn::GetLane(hn::MinOfLanes(FloatTag(), values)); }

// Three planes in a row.
struct Trio {
  Trio(const Planes& planes, int first)
      : x(planes[first]), y(planes[first + 1]), z(planes[first + 2]) {}

  [[nodiscard]] HWY_INLINE Vec3 at(int index) const {
    return {load(x[index]), load(y[index]), load(z[index])};
  }
  [[nodiscard]] HWY_INLINE Vec3 at(Int indices) const {
    const FloatTag tag;
    return {hn::GatherIndex(tag, x, indices), hn::GatherIndex(tag, y, indices),
            hn::GatherIndex(tag, z, indices)};
  }

  const float* x;
  const float* y;
  const float* z;
};

// Blurs take three channels at a time, from each of these on. Alpha goes with green and blue.
inline constexpr std::array trio_starts{0, channel::alpha - 2, channel::excess};

inline bool is_trio_in_use(int first, bool has_alpha, bool has_excess) {
  return is_in_use(first + 2, has_alpha, has_excess);
}

// For places up to a margin beyond the sides, and at any height.
HWY_INLINE Int indices_of(const Planes& planes, Int x, Int y) {
  return hn::Min(hn::Max(y, splat(0)), splat(planes.size().height - 1)) * splat(planes.stride()) +
         x;
}

HWY_INLINE void load_plane(const Planes& planes, int plane, glm::ivec2 corner,
                           BlockArray<float>& out) {
  const float* values = planes[plane];
#pragma GCC unroll 16
  for (int i = 0; i < block_pixels; i += lanes) {
    store(load(values[planes.index(spot_in(corner, i))]), out[i]);
  }
}

HWY_INLINE void store_plane(const BlockArray<float>& block, glm::ivec2 corner, int plane,
                            Planes& planes) {
  float* first = planes[plane] + planes.index(corner.x, corner.y);
  for (int i = 0, end = planes.end_of(corner), stride = planes.stride(); i < end; i += lanes) {
    store(load(block[i]), first[i / block_side * stride + i % block_side]);
  }
}

inline void load_light(const LightPlanes& planes, glm::ivec2 corner, bool has_alpha,
                       PostBlock& out) {
  out.has_excess = planes.has_excess[corner / block_side] != 0;
  for (int k = 0; k < channel::count; ++k) {
    if (is_in_use(k, has_alpha, out.has_excess)) load_plane(planes, k, corner, out.channels[k]);
  }
}

inline void store_light(const LightBlock& channels, bool has_alpha, bool has_excess,
                        glm::ivec2 corner, LightPlanes& planes) {
  static constexpr BlockArray<float> zeros{};
  const bool had_excess = std::exchange(planes.has_excess[corner / block_side], has_excess) != 0;
  for (int k = 0; k < channel::count; ++k) {
    if (is_in_use(k, has_alpha, has_excess)) {
      store_plane(channels[k], corner, k, planes);
    } else if (k >= channel::excess && had_excess) {
      store_plane(zeros, corner, k, planes);
    }
  }
}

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
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      const Float miss = at_most(hn::Abs(values[k] - own) * scale, 1.0e3F);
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

// After a blur, the excess that `arrived` from other pixels shows, as far as the tone mapping
// leaves room for it. A surface that is bright all over has no room, and so keeps its colour.
HWY_INLINE void develop(const ViewSnapshot& view, const Vec3& arrived, int i, LightBlock& block) {
  const Vec3 color = load3(block.data(), i);
  const Vec3 excess = load3(&block[channel::excess], i);
  const Float ceiling = tone_map(view.tone_mapping, grey(greatest_of(excess) + 1.0F)).x;
  const Float room = at_least(ceiling - greatest_of(color), 0.0F);
  const Vec3 shown = arrived * at_most(room / at_least(greatest_of(arrived), 1.0e-6F), 1.0F);
  store3(color + shown, block.data(), i);
  store3(at_least(excess - shown, 0.0F), &block[channel::excess], i);
  if (!view.transparent) return;
  float& alpha = block[channel::alpha][i];
  store(greater(load(alpha), greatest_of(color + shown)), alpha);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
