// Bloom: the light above a threshold is halved in size again and again, and all levels are summed.
#if defined(DAEDAL_POST_BLOOM_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_BLOOM_INL
#undef DAEDAL_POST_BLOOM_INL
#else
#define DAEDAL_POST_BLOOM_INL
#endif

#include "render/cpu/post/resampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

HWY_INLINE void store3(const Vec3& light, int index, Planes& planes) {
  store(light.x, planes[0][index]);
  store(light.y, planes[1][index]);
  store(light.z, planes[2][index]);
}

inline void find_glow(const LightPlanes& picture, float threshold, glm::ivec2 corner,
                      Planes& glow) {
  const bool has_excess = has_excess_under(picture, corner);
  for (int i = 0, end = glow.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    std::array<std::array<Float, 4>, 3> under;
#pragma GCC unroll 3
    for (int k = 0; k < 3; ++k) {
      under[k] = entries_under(picture, k, spot);
      if (!has_excess) continue;
      const std::array<Float, 4> excess = entries_under(picture, channel::excess + k, spot);
#pragma GCC unroll 4
      for (int pixel = 0; pixel < 4; ++pixel) under[k][pixel] += excess[pixel];
    }
    Vec3 sum = grey(splat(0.0F));
#pragma GCC unroll 4
    for (int pixel = 0; pixel < 4; ++pixel) {
      const Vec3 light{under[0][pixel], under[1][pixel], under[2][pixel]};
      sum = sum + light * at_least(1.0F - threshold / at_least(greatest_of(light), 1.0e-6F), 0.0F);
    }
    store3(sum * splat(0.25F), glow.index(spot), glow);
  }
}

// With the weights 1, 3, 3, 1 along each axis.
inline void shrink_glow(const Planes& larger, glm::ivec2 corner, Planes& smaller) {
  for (int k = 0; k < 3; ++k) {
    for (int i = 0, end = smaller.end_of(corner); i < end; i += lanes) {
      const Spot spot = spot_in(corner, i);
      Float sum = splat(0.0F);
#pragma GCC unroll 4
      for (int row = 0; row < 4; ++row) {
        const float* first = larger[k] + larger.index(2 * spot.x - 1, 2 * spot.y - 1 + row);
        const EvenAndOdd left(first);
        const EvenAndOdd right(first + 2);
        const float weight = row == 0 || row == 3 ? 1.0F / 64 : 3.0F / 64;
        sum += ((left.even + right.odd) + (left.odd + right.even) * 3.0F) * weight;
      }
      store(sum, smaller[k][smaller.index(spot)]);
    }
  }
}

inline void add_smaller_glow(const Planes& smaller, glm::ivec2 corner, Planes& larger) {
  for (int i = 0, end = larger.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    const int at = larger.index(spot);
    store3(Trio(larger, 0).at(at) + Enlarger(smaller, spot).read(Trio(smaller, 0)), at, larger);
  }
}

// Faint light adds, and bright light fills what is left up to white.
inline void apply_bloom(const PostFrame& frame, glm::ivec2 corner, PostBlock& block) {
  const Trio levels(frame.glow[0], 0);
  const Float strength = splat(frame.numbers().bloom_per_level);
  LightBlock& out = block.channels;
  for (int i = 0, end = frame.picture.end_of(corner); i < end; i += lanes) {
    const Vec3 glow = Enlarger(frame.glow[0], spot_in(corner, i)).read(levels) * strength;
    const Vec3 filled{glow.x / (glow.x + 1.0F), glow.y / (glow.y + 1.0F), glow.z / (glow.z + 1.0F)};
    const Vec3 color = load3(out.data(), i);
    store3(color + (grey(splat(1.0F)) - color) * filled, out.data(), i);
    if (!frame.view->transparent) continue;
    float& alpha = out[channel::alpha][i];
    store(mix(load(alpha), splat(1.0F), greatest_of(filled)), alpha);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
