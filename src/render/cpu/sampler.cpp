// The sampler's two stages: planning a block's taps, and reading them.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/sampler.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "core/prefetch.hpp"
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
HWY_INLINE Int texel_place(Float coordinate, Int side, Filter filter) {
  constexpr int one = 1 << 16;
  const Int end = hn::ShiftLeft<16>(side);
  const Int place = nearest_int(coordinate * to_float(end));
  if (filter == Filter::nearest) return hn::Min(place + one, end) & -one;
  return place + one / 2;
}

HWY_INLINE void make_tap(const MipLevel& level, Filter filter, Float u, Float v, Int weight,
                         Tap& tap) {
  make_tap(splat(level.first_texel), splat(level.stride),
           texel_place(u, splat(level.width), filter), texel_place(v, splat(level.height), filter),
           weight, tap);
}

// A mip level for each lane.
struct WideLevel {
  [[nodiscard]] HWY_INLINE WideLevel next() const {
    return {hn::Max(hn::ShiftRight<1>(width), splat(1)),
            hn::Max(hn::ShiftRight<1>(height), splat(1)),
            first_texel + dot_halves(width + row_padding, height + 2)};
  }

  HWY_INLINE void plan(Float u, Float v, Int weight, Tap& tap) const {
    make_tap(first_texel, width + row_padding, texel_place(u, width, Filter::trilinear),
             texel_place(v, height, Filter::trilinear), weight, tap);
    store(load(tap.upper_left[0]) + width + row_padding, tap.lower_left[0]);
  }

  Int width;
  Int height;
  Int first_texel;
};

// `levels` must lie within the texture's, of which there are at least two.
void plan_scattered_lookup(const Texels& texels, const BlockArray<std::int32_t>& levels,
                           const BlockArray<float>* uv, Coverage coverage, Lookup& lookup) {
  lookup.kind = Lookup::scattered;
  const Int last_but_one = splat(static_cast<int>(texels.levels.size()) - 2);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Int number = hn::Min(hn::ShiftRight<weight_bits>(load(levels[i])), last_but_one);
    const Int blend = load(levels[i]) - hn::ShiftLeft<weight_bits>(number);
    std::array<std::int32_t, lanes> numbers;
    store(number, numbers[0]);
    const Quad words =
        transpose(load_quads<sizeof(MipLevel)>(texels.levels.data(), numbers.data()));
    const WideLevel larger{words[0], words[1], words[2]};
    const Float u = wrap(load(uv[0][i]), texels.wrap_u);
    const Float v = wrap(load(uv[1][i]), texels.wrap_v);
    larger.plan(u, v, splat(full_weight) - blend, lookup.taps[0][vector_of(i)]);
    larger.next().plan(u, v, blend, lookup.taps[1][vector_of(i)]);
  }
}

HWY_INLINE Int mip_level_at(const Texels& texels, const UvSlopes& slopes, int i) {
  return mip_level(texels, greater(step_squared(texels, slopes.per_x, i),
                                   step_squared(texels, slopes.per_y, i)));
}

// Blocks are shaded from left to right, so the next but one most likely reads twice as far on as a
// row of this one spans. The guess may lie outside the texture, which does a prefetch no harm.
template <TexelLayout Layout>
class NextBlockPrefetcher {
 public:
  HWY_INLINE NextBlockPrefetcher(const std::uint64_t* words, const Tap& tap) {
    const std::intptr_t span = tap.upper_left[lanes_across - 1] - tap.upper_left[0];
    ahead_ = reinterpret_cast<std::uintptr_t>(words) +
             span * (2 * block_side / lanes_across) * texel_bytes;
  }

  HWY_INLINE void follow(const Tap& tap, std::size_t stride) const {
#pragma GCC unroll 4
    for (int lane = lanes_across / 2 - 1; lane < lanes; lane += lanes_across / 2) {
      const std::size_t offset = static_cast<std::uint32_t>(tap.upper_left[lane]) * texel_bytes;
      prefetch_at(ahead_ + offset);
      if (Layout == TexelLayout::color_rows) prefetch_at(ahead_ + stride * texel_bytes + offset);
    }
  }

 private:
  static constexpr std::size_t texel_bytes = Layout == TexelLayout::color_pairs ? 16 : 8;

  static HWY_INLINE void prefetch_at(std::uintptr_t address) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the array.
    prefetch(reinterpret_cast<const void*>(address));
  }

  std::uintptr_t ahead_;
};

// A tap's texels by channel, upper and lower in each lane's halves like its weights.
struct TexelColumns {
  Quad left;
  Quad right;
};

// Where a tap's lower texels are.
struct LowerRow {
  const std::uint64_t* words;
  const std::int32_t* texels;
};

template <TexelLayout Layout>
HWY_INLINE TexelColumns read_texels(const std::uint64_t* words, const Tap& tap, LowerRow below) {
  const HalvesTag halves;
  const std::int32_t* texels = tap.upper_left.data();
  TexelColumns columns;
  if constexpr (Layout == TexelLayout::color_pairs) {
    columns = {transpose(load_quads<16>(words, texels)),
               transpose(load_quads<16>(words + 2, texels))};
  } else if constexpr (Layout == TexelLayout::color_rows) {
    const Quad upper_rows = load_quads<8>(words, texels);
    const Quad lower_rows = load_quads<8>(below.words, below.texels);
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
HWY_INLINE void add_tap(const std::uint64_t* words, const Tap& tap, LowerRow below, Quad& sums) {
  const TexelColumns columns = read_texels<Layout>(words, tap, below);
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
  const std::array<int, 2> strides = lookup.strides;
  const std::array<NextBlockPrefetcher<Layout>, 2> prefetchers{{{words, larger}, {words, smaller}}};
  for (std::size_t vector = vector_of(coverage.begin); vector < vector_of(coverage.end); ++vector) {
    Quad sums{splat(0), splat(0), splat(0), splat(0)};
#pragma GCC unroll 2
    for (int level = 0; level < Levels; ++level) {
      const Tap& tap = lookup.taps[level][vector];
      prefetchers[level].follow(tap, strides[level]);
      add_tap<Layout, Count>(words, tap, {words + strides[level], tap.upper_left.data()}, sums);
    }
    store_sums<Count>(sums, out, vector);
  }
}

template <TexelLayout Layout, int Count>
void fetch_scattered(const std::uint64_t* words, const Lookup& lookup, Coverage coverage,
                     TexelBlock& out) {
  for (std::size_t vector = vector_of(coverage.begin); vector < vector_of(coverage.end); ++vector) {
    Quad sums{splat(0), splat(0), splat(0), splat(0)};
#pragma GCC unroll 2
    for (const auto& taps : lookup.taps) {
      add_tap<Layout, Count>(words, taps[vector], {words, taps[vector].lower_left.data()}, sums);
    }
    store_sums<Count>(sums, out, vector);
  }
}

template <TexelLayout Layout, int Count>
HWY_INLINE void fetch_from_layout(const Texels& texels, const Lookup& lookup, Coverage coverage,
                                  TexelBlock& out) {
  const std::uint64_t* words = texels.words.data();
  if (lookup.kind == Lookup::one_level)
    return fetch_even<Layout, Count, 1>(words, lookup, coverage, out);
  if (lookup.kind == Lookup::two_levels)
    return fetch_even<Layout, Count, 2>(words, lookup, coverage, out);
  fetch_scattered<Layout, Count>(words, lookup, coverage, out);
}

template <int Count>
void fetch_channels(const Texels& texels, const Lookup& lookup, Coverage coverage,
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
  lookup.kind = blend == 0 ? Lookup::one_level : Lookup::two_levels;
  const Wrap wrap_u = texels.wrap_u;
  const Wrap wrap_v = texels.wrap_v;
  const Filter filter = texels.filter;
  const MipLevel larger = texels.levels[level / full_weight];
  const MipLevel smaller = texels.levels[(level + full_weight - 1) / full_weight];
  lookup.strides = {larger.stride, smaller.stride};
  for (std::size_t vector = vector_of(coverage.begin); vector < vector_of(coverage.end); ++vector) {
    const Float u = wrap(load(uv[0][vector * lanes]), wrap_u);
    const Float v = wrap(load(uv[1][vector * lanes]), wrap_v);
    make_tap(larger, filter, u, v, splat(full_weight - blend), lookup.taps[0][vector]);
    if (blend == 0) continue;
    make_tap(smaller, Filter::trilinear, u, v, splat(blend), lookup.taps[1][vector]);
  }
}

void plan_uneven_lookup(const Texels& texels, const BlockArray<std::int32_t>& levels,
                        const BlockArray<float>* uv, Coverage coverage, Lookup& lookup) {
  Int lowest = splat(max_mip_levels * full_weight);
  Int highest = splat(0);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const IntMask covered = for_ints(lanes_of(coverage.mask, i));
    lowest = hn::Min(lowest, hn::IfThenElse(covered, load(levels[i]), lowest));
    highest = hn::Max(highest, hn::IfThenElseZero(covered, load(levels[i])));
  }
  const int low = least_lane(lowest);
  const int high = greatest_lane(highest);
  if (low == high) return plan_even_lookup(texels, low, uv, coverage, lookup);
  const int first = low / full_weight;
  if (high > (first + 1) * full_weight)
    return plan_scattered_lookup(texels, levels, uv, coverage, lookup);

  const MipLevel larger = texels.levels[first];
  const MipLevel smaller = texels.levels[first + 1];
  lookup.kind = Lookup::two_levels;
  lookup.strides = {larger.stride, smaller.stride};
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Float u = wrap(load(uv[0][i]), texels.wrap_u);
    const Float v = wrap(load(uv[1][i]), texels.wrap_v);
    const Int blend = hn::IfThenElseZero(for_ints(lanes_of(coverage.mask, i)),
                                         load(levels[i]) - first * full_weight);
    make_tap(larger, Filter::trilinear, u, v, splat(full_weight) - blend,
             lookup.taps[0][vector_of(i)]);
    make_tap(smaller, Filter::trilinear, u, v, blend, lookup.taps[1][vector_of(i)]);
  }
}

void plan_lookup(const Texels& texels, const TexturePlaces& places, Coverage coverage,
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

void fetch(const Texels& texels, const Lookup& lookup, Channels channels, Coverage coverage,
           TexelBlock& out) {
  if (channels == Channels::rgb) return fetch_channels<3>(texels, lookup, coverage, out);
  fetch_channels<4>(texels, lookup, coverage, out);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
