// Moving vectors and blocks in and out of planes.
#if defined(DAEDAL_POST_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_PLANES_INL
#undef DAEDAL_POST_PLANES_INL
#else
#define DAEDAL_POST_PLANES_INL
#endif

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/post/post_frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

static_assert(lanes_down == 1);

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

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
