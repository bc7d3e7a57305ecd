// The sampler's two stages: planning a block's taps, and reading them.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/sampler.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "render/cpu/sampler-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

// To the range from 0 to 1, whatever comes in: memory safety rests on this.
HWY_INLINE Float wrap(Float coordinate, Wrap mode) {
  if (mode == Wrap::repeat) return at_least(coordinate - hn::Floor(coordinate), 0.0F);
  if (mode == Wrap::clamp) return saturate(coordinate);
  const Float within_two = coordinate - hn::Floor(coordinate * 0.5F) * 2.0F;
  return saturate(1.0F - hn::Abs(within_two - 1.0F));
}

// A coordinate from 0 to 1 as a place in a bordered level, with 16 bits of fraction.
HWY_INLINE Int texel_place(Float coordinate, int side, Filter filter) {
  constexpr int one = 1 << 16;
  const Int place = nearest_int(coordinate * static_cast<float>(side * one));
  if (filter == Filter::nearest) return hn::Min(place + one, splat(side * one)) & -one;
  return place + one / 2;
}

HWY_INLINE void make_tap(const MipLevel& level, Filter filter, Float u, Float v, Int weight,
                         Tap& tap) {
  make_tap(level, texel_place(u, level.width, filter), texel_place(v, level.height, filter), weight,
           tap);
}

HWY_INLINE Int mip_level_at(const Texels& texels, const UvSlopes& slopes, int i) {
  return mip_level(texels, hn::Max(step_squared(texels, slopes.per_x, i),
                                   step_squared(texels, slopes.per_y, i)));
}

// Blocks are shaded from left to right, so the next one most likely reads as much farther on as a
// row of this one spans. The guess may lie outside the texture, which does a prefetch no harm.
template <TexelLayout Layout>
class NextBlockPrefetcher {
 public:
  HWY_INLINE NextBlockPrefetcher(const std::uint64_t* words, const Tap& tap) {
    const std::intptr_t span = tap.upper_left[lanes - 1] - tap.upper_left[0];
    ahead_ = reinterpret_cast<std::uintptr_t>(words) + span * (block_side / lanes) * texel_bytes;
  }

  HWY_INLINE void prefetch(const Tap& tap, std::size_t stride) const {
#pragma GCC unroll 2
    for (const int lane : {lanes / 2 - 1, lanes - 1}) {
      const std::size_t offset = static_cast<std::uint32_t>(tap.upper_left[lane]) * texel_bytes;
      prefetch(ahead_ + offset);
      if (Layout == TexelLayout::color_rows) prefetch(ahead_ + stride * texel_bytes + offset);
    }
  }

 private:
  static constexpr std::size_t texel_bytes = Layout == TexelLayout::color_pairs ? 16 : 8;

  static HWY_INLINE void prefetch(std::uintptr_t address) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the array.
    __builtin_prefetch(reinterpret_cast<const void*>(address));
  }

  std::uintptr_t ahead_;
};

// A tap's texels by channel, upper and lower in each lane's halves like its weights.
struct TexelColumns {
  Quad left;
  Quad right;
};

template <TexelLayout Layout>
HWY_INLINE TexelColumns read_texels(const std::uint64_t* words, const Tap& tap,
                                    std::size_t stride) {
  const HalvesTag halves;
  const std::int32_t* texels = tap.upper_left.data();
  TexelColumns columns;
  if constexpr (Layout == TexelLayout::color_pairs) {
    columns = {transpose(load_quads<16>(words, texels)),
               transpose(load_quads<16>(words + 2, texels))};
  } else if constexpr (Layout == TexelLayout::color_rows) {
    const Quad upper_rows = load_quads<8>(words, texels);
    const Quad lower_rows = load_quads<8>(words + stride, texels);
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      const auto upper = hn::BitCast(halves, upper_rows[k]);
      const auto lower = hn::BitCast(halves, lower_rows[k]);
      columns.left[k] = hn::BitCast(IntTag(), hn::InterleaveLower(halves, upper, lower));
      columns.right[k] = hn::BitCast(IntTag(), hn::InterleaveUpper(halves, upper, lower));
    }
    columns = {transpose(columns.left), transpose(columns.right)};
  } else {
    // Red and green, then blue and alpha, of the left column and then of the right.
    const Quad packed = transpose(load_quads<8>(words, texels));
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      Quad& column = k < 2 ? columns.left : columns.right;
      column[k % 2 * 2] = packed[k] & 0x00FF00FF;
      column[k % 2 * 2 + 1] =
          hn::BitCast(IntTag(), hn::ShiftRight<8>(hn::BitCast(halves, packed[k])));
    }
  }
  return columns;
}

template <TexelLayout Layout, int Count>
HWY_INLINE void add_tap(const std::uint64_t* words, const Tap& tap, std::size_t stride,
                        Quad& sums) {
  const TexelColumns columns = read_texels<Layout>(words, tap, stride);
#pragma GCC unroll 4
  for (int channel = 0; channel < Count; ++channel) {
    sums[channel] += dot_halves(columns.left[channel], tap.left_weights) +
                     dot_halves(columns.right[channel], tap.right_weights);
  }
}

template <int Count>
HWY_INLINE void store_sums(const Quad& sums, TexelBlock& out, std::size_t vector) {
#pragma GCC unroll 4
  for (int channel = 0; channel < Count; ++channel) {
    store(to_float(sums[channel]), out[channel][vector * lanes]);
  }
}

// All vectors read the same one or two levels.
template <TexelLayout Layout, int Count, int Levels>
void fetch_even(const std::uint64_t* words, const Lookup& lookup, Coverage coverage,
                TexelBlock& out) {
  const Tap& larger = lookup.taps[0][vector_of(coverage.begin)];
  const Tap& smaller = lookup.taps[Levels - 1][vector_of(coverage.begin)];
  const std::array<std::size_t, 2> strides{larger.stride, smaller.stride};
  const std::array<NextBlockPrefetcher<Layout>, 2> prefetchers{{{words, larger}, {words, smaller}}};
  for (std::size_t vector = vector_of(coverage.begin); vector < vector_of(coverage.end); ++vector) {
    Quad sums{splat(0), splat(0), splat(0), splat(0)};
#pragma GCC unroll 2
    for (int level = 0; level < Levels; ++level) {
      prefetchers[level].prefetch(lookup.taps[level][vector], strides[level]);
      add_tap<Layout, Count>(words, lookup.taps[level][vector], strides[level], sums);
    }
    store_sums<Count>(sums, out, vector);
  }
}

template <TexelLayout Layout, int Count>
void fetch_uneven(const std::uint64_t* words, const Lookup& lookup, Coverage coverage,
                  TexelBlock& out) {
  for (std::size_t vector = vector_of(coverage.begin); vector < vector_of(coverage.end); ++vector) {
    Quad sums{splat(0), splat(0), splat(0), splat(0)};
    for (int number = 0; number < lookup.tap_counts[vector]; ++number) {
      const Tap& tap = lookup.taps[number][vector];
      NextBlockPrefetcher<Layout>(words, tap).prefetch(tap, tap.stride);
      add_tap<Layout, Count>(words, tap, tap.stride, sums);
    }
    store_sums<Count>(sums, out, vector);
  }
}

template <TexelLayout Layout, int Count>
HWY_INLINE void fetch_from_layout(const Texels& texels, const Lookup& lookup,
                                  const Coverage& coverage, TexelBlock& out) {
  const std::uint64_t* words = texels.words.data();
  if (lookup.common_tap_count == 1)
    return fetch_even<Layout, Count, 1>(words, lookup, coverage, out);
  if (lookup.common_tap_count == 2)
    return fetch_even<Layout, Count, 2>(words, lookup, coverage, out);
  fetch_uneven<Layout, Count>(words, lookup, coverage, out);
}

template <int Count>
void fetch_channels(const Texels& texels, const Lookup& lookup, const Coverage& coverage,
                    TexelBlock& out) {
  switch (texels.layout) {
    case TexelLayout::color_pairs:
      return fetch_from_layout<TexelLayout::color_pairs, Count>(texels, lookup, coverage, out);
    case TexelLayout::color_rows:
      return fetch_from_layout<TexelLayout::color_rows, Count>(texels, lookup, coverage, out);
    case TexelLayout::data_pairs:
      return fetch_from_layout<TexelLayout::data_pairs, Count>(texels, lookup, coverage, out);
  }
}

}  // namespace

void plan_even_lookup(const Texels& texels, unsigned level, const BlockArray<float>* uv,
                      Coverage coverage, Lookup& lookup) {
  const int blend = static_cast<int>(level % full_weight);
  lookup.common_tap_count = blend == 0 ? 1 : 2;
  const Wrap wrap_u = texels.wrap_u;
  const Wrap wrap_v = texels.wrap_v;
  const Filter filter = texels.filter;
  const MipLevel larger = texels.levels[level / full_weight];
  const MipLevel smaller = texels.levels[(level + full_weight - 1) / full_weight];
  for (std::size_t vector = vector_of(coverage.begin); vector < vector_of(coverage.end); ++vector) {
    const Float u = wrap(load(uv[0][vector * lanes]), wrap_u);
    const Float v = wrap(load(uv[1][vector * lanes]), wrap_v);
    make_tap(larger, filter, u, v, splat(full_weight - blend), lookup.taps[0][vector]);
    if (blend == 0) continue;
    make_tap(smaller, Filter::trilinear, u, v, splat(blend), lookup.taps[1][vector]);
  }
}

void plan_uneven_lookup(const Texels& texels, BlockArray<std::int32_t>& levels,
                        const BlockArray<float>* uv, Coverage coverage, Lookup& lookup) {
  std::array<BlockArray<float>, 2> wrapped;
  const Int beyond = splat(max_mip_levels * full_weight);
  Int lowest = beyond;
  Int highest = splat(0);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const IntMask covered = for_ints(lanes_of(coverage.mask, i));
    const Int level = hn::IfThenElse(covered, load(levels[i]), beyond);
    store(level, levels[i]);
    lowest = hn::Min(lowest, level);
    highest = hn::Max(highest, hn::IfThenElseZero(covered, level));
    store(wrap(load(uv[0][i]), texels.wrap_u), wrapped[0][i]);
    store(wrap(load(uv[1][i]), texels.wrap_v), wrapped[1][i]);
  }
  const int first = hn::GetLane(hn::MinOfLanes(IntTag(), lowest)) / full_weight;
  const int last = (hn::GetLane(hn::MaxOfLanes(IntTag(), highest)) + full_weight - 1) / full_weight;

  lookup.common_tap_count = 0;
  lookup.tap_counts.fill(0);
  for (int level = first; level <= last; ++level) {
    const MipLevel mip = texels.levels[level];
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      const Int distance = hn::Abs(load(levels[i]) - level * full_weight);
      const Int weight = hn::Max(splat(full_weight) - distance, splat(0));
      int& count = lookup.tap_counts[vector_of(i)];
      make_tap(mip, Filter::trilinear, load(wrapped[0][i]), load(wrapped[1][i]), weight,
               lookup.taps[count][vector_of(i)]);
      count += mask_bits(weight > splat(0)) != 0 ? 1 : 0;
    }
  }
}

void plan_lookup(const Texels& texels, const TexturePlaces& places, const Coverage& coverage,
                 Lookup& lookup) {
  const bool mipmapped = texels.levels.size() > 1;
  if (!mipmapped || places.even) {
    const int level = mipmapped ? hn::GetLane(mip_level_at(texels, *places.slopes, 0)) : 0;
    return plan_even_lookup(texels, level, places.uv, coverage, lookup);
  }
  BlockArray<std::int32_t> levels;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    store(mip_level_at(texels, *places.slopes, i), levels[i]);
  }
  plan_uneven_lookup(texels, levels, places.uv, coverage, lookup);
}

void fetch(const Texels& texels, const Lookup& lookup, Channels channels, const Coverage& coverage,
           TexelBlock& out) {
  if (channels == Channels::rgb) return fetch_channels<3>(texels, lookup, coverage, out);
  fetch_channels<4>(texels, lookup, coverage, out);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
