// The unit of shading: 8x8 pixels, with one array for each quantity.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace daedal::cpu {

inline constexpr int block_side = 8;
inline constexpr int block_pixels = block_side * block_side;

// Row by row. Vector loads need the alignment.
template <typename T>
struct alignas(64) BlockArray : std::array<T, block_pixels> {};

// One bit for each entry of a `BlockArray`.
using BlockMask = std::uint64_t;
inline constexpr BlockMask whole_block = ~BlockMask{0};

// For each byte, the positions of its set bits.
inline constexpr auto set_bit_lists = [] {
  std::array<std::array<std::uint8_t, 8>, 256> lists{};
  for (unsigned byte = 0; byte < lists.size(); ++byte) {
    for (unsigned bits = byte, count = 0; bits != 0; bits &= bits - 1) {
      lists[byte][count++] = static_cast<std::uint8_t>(std::countr_zero(bits));
    }
  }
  return lists;
}();

// A vector is never more than two rows of a block.
inline constexpr int max_lanes = 2 * block_side;

// Some pixels of a block, at least one, and the run of whole rows that holds them.
struct Coverage {
  // The run begins and ends at multiples of `step`. Kernels get theirs from `coverage_of`.
  Coverage(BlockMask pixels, int step)
      : mask(pixels),
        begin(std::countr_zero(pixels) & -step),
        end(block_pixels - (std::countl_zero(pixels) & -step)) {}

  [[nodiscard]] BlockMask whole_rows() const {
    return (whole_block << begin) & (whole_block >> (block_pixels - end));
  }

  BlockMask mask;
  int begin;  // The first row's first pixel.
  int end;    // One past the last row's last.
};

// Each pixel's number in its block, its column and its row.
template <typename T>
struct PixelPlaces {
  BlockArray<T> numbers;
  BlockArray<T> columns;
  BlockArray<T> rows;
};
template <typename T>
inline constexpr PixelPlaces<T> pixel_places = [] {
  PixelPlaces<T> places{};
  for (int i = 0; i < block_pixels; ++i) {
    const int row = i / block_side;
    places.numbers[i] = static_cast<T>(i);
    places.columns[i] = static_cast<T>(i % block_side);
    places.rows[i] = static_cast<T>(row);
  }
  return places;
}();

// A 3D vector, or light of any brightness, for each pixel.
using VectorBlock = std::array<BlockArray<float>, 3>;

// Linear light in the display's range, times alpha; and alpha, which is kept only where needed.
using ColorBlock = std::array<BlockArray<float>, 4>;

namespace channel {
inline constexpr int alpha = 3;
inline constexpr int excess = 4;  // Red, green and blue.
inline constexpr int count = 7;
}  // namespace channel

// The same, and for post effects the excess: the light beyond white, which tone mapping has lost.
using LightBlock = std::array<BlockArray<float>, channel::count>;
// Either of the two.
using BlockChannels = std::span<BlockArray<float>>;

// Where each quantity that varies over a triangle starts in a list of them all.
namespace varying {
inline constexpr int uv = 0;
inline constexpr int position = 2;
inline constexpr int color = 5;
inline constexpr int second_uv = 9;
// These three need only be right up to one positive factor, and already face the viewer's side.
inline constexpr int normal = 11;
inline constexpr int tangent = 14;
inline constexpr int bitangent = 17;
inline constexpr int count = 20;

inline constexpr std::array uv_sets{uv, second_uv};
}  // namespace varying

// How much u and v change from one pixel to the next, rightwards and downwards.
struct UvSlopes {
  std::array<BlockArray<float>, 2> per_x;
  std::array<BlockArray<float>, 2> per_y;
};

// The same for a vector.
struct VectorSlopes {
  VectorBlock per_x;
  VectorBlock per_y;
};

// What visibility hands to shading. Only what the surface needs is filled in.
struct SurfacePoints {
  std::array<BlockArray<float>, varying::count> values;
  std::array<UvSlopes, varying::uv_sets.size()> slopes;
  // For waves, and effects that read textures at these. The normal's have the same factor as it.
  VectorSlopes position_slopes;
  VectorSlopes normal_slopes;
  // All pixels share one normal, tangent and bitangent, and only the first vector holds them.
  bool flat;
  // All pixels share their uvs' slopes, and only the first vector holds them.
  bool even;
};

}  // namespace daedal::cpu
