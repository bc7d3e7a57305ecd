// Filtered texture lookups for a block, in two stages: where to read, then the reading.
//
// The filter is integer arithmetic. Each of a pixel's one or two mip levels is one tap: four texels
// a lane, whose weights include the level's share and, over both taps, add up to `full_weight`.
#if defined(DAEDAL_SAMPLER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_SAMPLER_INL
#undef DAEDAL_SAMPLER_INL
#else
#define DAEDAL_SAMPLER_INL
#endif

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/texels.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

inline constexpr int weight_bits = 14;
inline constexpr int full_weight = 1 << weight_bits;

struct Tap {
  // The weights of the left and the right column: the upper texel's in each lane's low half, and
  // the lower texel's in its high half.
  Int left_weights;
  Int right_weights;
  std::array<std::int32_t, lanes> upper_left;  // Texel numbers.
  std::array<std::int32_t, lanes> lower_left;  // Only in a scattered lookup.
};

// Where a block's pixels read from textures of one shape.
struct Lookup {
  static constexpr int vectors = block_pixels / lanes;

  // How many levels all pixels share; or each reads two of its own.
  enum Kind { one_level, two_levels, scattered };

  std::array<std::array<Tap, vectors>, 2> taps;  // Then by vector.
  std::array<int, 2> strides;                    // Of the shared levels.
  Kind kind;
};

HWY_INLINE std::size_t vector_of(int pixel) { return static_cast<std::size_t>(pixel) / lanes; }

// A sampled texture, not yet scaled: `texel_scale` brings it to the range from 0 to 1.
using TexelBlock = std::array<BlockArray<float>, 4>;

HWY_INLINE float texel_scale(const Texels& texels) {
  constexpr float color_scale = 1 / (float{max_color_texel} * full_weight);
  constexpr float data_scale = 1 / (float{max_data_texel} * full_weight);
  return texels.layout == TexelLayout::data_pairs ? data_scale : color_scale;
}

HWY_INLINE Int scale_halves(Int values, Int fractions) {
  const HalvesTag halves;
  return hn::BitCast(IntTag(),
                     hn::MulHigh(hn::BitCast(halves, values), hn::BitCast(halves, fractions)));
}

// The low halves of `low` and the high halves of `high`.
HWY_INLINE Int join_halves(Int low, Int high) {
  const HalvesTag halves;
  return hn::BitCast(IntTag(), hn::OddEven(hn::BitCast(halves, high), hn::BitCast(halves, low)));
}

// `x` and `y` are places in a bordered level, from the first texel's centre, with 16 bits of
// fraction.
HWY_INLINE void make_tap(Int first_texel, Int stride, Int x, Int y, Int weight, Tap& tap) {
  const Int column_and_row = join_halves(hn::ShiftRight<16>(x), y);
  store(dot_halves(column_and_row, hn::ShiftLeft<16>(stride) + 1) + first_texel, tap.upper_left[0]);

  const Int lower = scale_halves(weight, y);
  const Int both_rows = hn::Or(weight - lower, hn::ShiftLeft<16>(lower));
  tap.right_weights = scale_halves(both_rows, join_halves(x, hn::ShiftLeft<16>(x)));
  tap.left_weights = both_rows - tap.right_weights;
}

// Where pixels lie in a texture.
struct TexturePlaces {
  const BlockArray<float>* uv;  // Two arrays.
  const UvSlopes* slopes;
  bool even;  // As in `SurfacePoints`.
};

// The square of the length of a step in u and v, in texels: at least 1.
HWY_INLINE Float step_squared(const Texels& texels, Float u, Float v) {
  const Float across = u * static_cast<float>(texels.levels[0].width);
  const Float down = v * static_cast<float>(texels.levels[0].height);
  return at_least(across * across + down * down, 1.0F);
}
HWY_INLINE Float step_squared(const Texels& texels, const std::array<BlockArray<float>, 2>& slopes,
                              int i) {
  return step_squared(texels, load(slopes[0][i]), load(slopes[1][i]));
}

// The mip level for such a square, in steps of 1 / `full_weight`.
HWY_INLINE Int mip_level(const Texels& texels, Float squared_step) {
  // A float's bits are close to its logarithm, with 23 bits of fraction; one more shift halves it.
  const Int doublings = bits_of(squared_step) - bits_of(splat(1.0F));
  const Int smallest = splat(static_cast<int>(texels.levels.size() - 1) * full_weight);
  return hn::Min(hn::ShiftRight<24 - weight_bits>(doublings), smallest);
}

// A lookup at one mip level for all pixels. `uv` points to two arrays.
void plan_even_lookup(const Texels& texels, unsigned level, const BlockArray<float>* uv,
                      Coverage coverage, Lookup& lookup);
// At each pixel's own level, which must exist.
void plan_uneven_lookup(const Texels& texels, const BlockArray<std::int32_t>& levels,
                        const BlockArray<float>* uv, Coverage coverage, Lookup& lookup);
// At the levels that the slopes call for.
void plan_lookup(const Texels& texels, const TexturePlaces& places, Coverage coverage,
                 Lookup& lookup);

enum class Channels { rgb = 3, rgba = 4 };

void fetch(const Texels& texels, const Lookup& lookup, Channels channels, Coverage coverage,
           TexelBlock& out);

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
