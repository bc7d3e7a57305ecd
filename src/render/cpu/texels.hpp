// A texture laid out for the CPU's sampler.
//
// Every level has a border of one texel that holds what its wrap mode finds there, so the four
// texels of a lookup are always neighbours in memory and need no test.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "platform/huge_pages.hpp"
#include "resources/environment_map.hpp"
#include "resources/texture.hpp"

namespace daedal::cpu {

enum class TexelLayout {
  // 16 bytes: R, G, B and A in 15 linear bits, each next to that of the texel below.
  color_pairs,
  // 8 bytes: R, G, B and A in 15 linear bits. The same results in half the memory, a little slower.
  color_rows,
  // 8 bytes: R and G, R and G of the texel below; then B and A likewise.
  data_pairs,
};

inline constexpr int max_color_texel = 32767;
inline constexpr int max_data_texel = 255;
inline constexpr int max_mip_levels = 15;

// A row has its border, and a cache line in all beyond its texels. With less, the rows of a texture
// whose width is a power of two would crowd into the same few cache sets.
inline constexpr int row_padding = 8;

// It is 16 bytes, for one vector load.
struct alignas(16) MipLevel {
  int width = 0;
  int height = 0;
  int first_texel = 0;
  int stride = width + row_padding;
};

struct Texels : DeviceCopy {
  // Whether a lookup finds the same places in both.
  [[nodiscard]] bool has_shape_of(const Texels& other) const {
    return levels[0].width == other.levels[0].width && levels[0].height == other.levels[0].height &&
           wrap_u == other.wrap_u && wrap_v == other.wrap_v && filter == other.filter;
  }

  TexelLayout layout = TexelLayout::color_pairs;
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;
  Filter filter = Filter::trilinear;
  std::vector<MipLevel> levels;
  HugePageVector<std::uint64_t> words;
};

// Writes sRGB pixels as texels of `TexelLayout::color_rows`.
void to_color_row(std::span<const Pixel> pixels, std::uint64_t* out);

// Lays a resource out, unless that is done. Threads take turns with each.
void prepare_texels(const TextureResource& texture);
// The same on all threads, for a texture that was laid out before; any other is left alone.
void refresh_texels(const TextureResource& texture, ThreadPool& threads);
// The whole atlas is one level, its outermost texels the border.
void prepare_texels(const EnvironmentMapResource& map);

// Of a prepared texture or environment map.
template <typename Resource>
const Texels& texels_of(const Resource& resource) {
  return static_cast<const Texels&>(*resource.copies.cpu);
}

}  // namespace daedal::cpu
