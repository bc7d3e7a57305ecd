#include "render/cpu/texels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "core/bands.hpp"
#include "core/srgb.hpp"
#include "render/cpu/copy_lock.hpp"

namespace daedal::cpu {
namespace {

static_assert(std::endian::native == std::endian::little);

// Larger colour textures take the leaner layout.
constexpr std::size_t max_paired_texels = std::size_t{256} * 256;

struct LinearTables {
  std::array<std::uint16_t, 256> color{};
  std::array<std::uint16_t, 256> alpha{};
};

const LinearTables& linear_tables() {
  static const LinearTables tables = [] {
    LinearTables made;
    for (int byte = 0; byte < 256; ++byte) {
      made.color[byte] =
          static_cast<std::uint16_t>(std::lrint(srgb_byte_table()[byte] * max_color_texel));
      made.alpha[byte] = static_cast<std::uint16_t>((byte * max_color_texel + 127) / 255);
    }
    return made;
  }();
  return tables;
}

std::uint64_t pack_halfwords(std::uint64_t first, std::uint64_t second, std::uint64_t third,
                             std::uint64_t fourth) {
  return first | (second << 16U) | (third << 32U) | (fourth << 48U);
}

// For a column or row from -1 to `side`. One texel out, mirroring and clamping find the same.
int wrapped(int place, int side, Wrap wrap) {
  if (place >= 0 && place < side) return place;
  return (place < 0) == (wrap == Wrap::repeat) ? side - 1 : 0;
}

std::size_t words_per_texel(TexelLayout layout) {
  return layout == TexelLayout::color_pairs ? 2 : 1;
}

// Writes rows `top` to before `bottom` of a level, from `out` on. Its border is row 0.
template <TexelLayout Layout>
void write_rows(const Image& image, const Texels& texels, int top, int bottom, std::uint64_t* out) {
  const auto& color = linear_tables().color;
  const auto& alpha = linear_tables().alpha;
  const auto [width, height] = image.size();
  for (int y = top - 1; y < bottom - 1; ++y) {
    const Pixel* upper_row = &image.at(0, wrapped(y, height, texels.wrap_v));
    const Pixel* lower_row = &image.at(0, wrapped(y + 1, height, texels.wrap_v));
    const auto put = [&](int column) {
      const Pixel upper = upper_row[column];
      const Pixel lower = lower_row[column];
      if constexpr (Layout == TexelLayout::color_pairs) {
        *out++ = pack_halfwords(color[upper.r], color[lower.r], color[upper.g], color[lower.g]);
        *out++ = pack_halfwords(color[upper.b], color[lower.b], alpha[upper.a], alpha[lower.a]);
      } else if constexpr (Layout == TexelLayout::color_rows) {
        to_color_row({&upper, 1}, out++);
      } else {
        const auto above = std::bit_cast<std::uint32_t>(upper);
        const auto below = std::bit_cast<std::uint32_t>(lower);
        *out++ = pack_halfwords(above & 0xFFFFU, below & 0xFFFFU, above >> 16U, below >> 16U);
      }
    };
    put(wrapped(-1, width, texels.wrap_u));
    if constexpr (Layout == TexelLayout::color_rows) {
      to_color_row({upper_row, static_cast<std::size_t>(width)}, std::exchange(out, out + width));
    } else {
      for (int x = 0; x < width; ++x) put(x);
    }
    put(wrapped(width, width, texels.wrap_u));
    out += (row_padding - 2) * words_per_texel(Layout);
  }
}

TexelLayout layout_for(const TextureResource& texture) {
  if (texture.color_space == ColorSpace::linear) return TexelLayout::data_pairs;
  return texture.levels[0].pixels().size() <= max_paired_texels ? TexelLayout::color_pairs
                                                                : TexelLayout::color_rows;
}

Size size_with_border(const MipLevel& level) { return {level.stride, level.height + 2}; }

void make_room_for(const TextureResource& texture, Texels& texels) {
  texels.layout = layout_for(texture);
  texels.wrap_u = texture.wrap_u;
  texels.wrap_v = texture.wrap_v;
  texels.filter = texture.filter;
  texels.levels.clear();
  int total = 0;
  for (const Image& image : texture.levels) {
    const MipLevel level{image.size().width, image.size().height, total};
    texels.levels.push_back(level);
    total += level.stride * (level.height + 2);
  }
  texels.words.resize(total * words_per_texel(texels.layout));
}

void lay_out_rows(const TextureResource& texture, Texels& texels, std::size_t level, int top,
                  int bottom) {
  const MipLevel& mip = texels.levels[level];
  std::uint64_t* out =
      &texels.words[(mip.first_texel + top * mip.stride) * words_per_texel(texels.layout)];
  const Image& image = texture.levels[level];
  switch (texels.layout) {
    case TexelLayout::color_pairs:
      return write_rows<TexelLayout::color_pairs>(image, texels, top, bottom, out);
    case TexelLayout::color_rows:
      return write_rows<TexelLayout::color_rows>(image, texels, top, bottom, out);
    case TexelLayout::data_pairs:
      return write_rows<TexelLayout::data_pairs>(image, texels, top, bottom, out);
  }
}

}  // namespace

void to_color_row(std::span<const Pixel> pixels, std::uint64_t* out) {
  const auto& [color, alpha] = linear_tables();
  for (const Pixel pixel : pixels) {
    *out++ = pack_halfwords(color[pixel.r], color[pixel.g], color[pixel.b], alpha[pixel.a]);
  }
}

void prepare_texels(const EnvironmentMapResource& map) {
  static_assert(reflection_atlas::max_texel == max_color_texel);
  const CopyLock lock(map.copies);
  current_copy<Texels>(map.copies.cpu, map.version, [&map](Texels& texels) {
    const auto [width, height] = reflection_atlas::size;
    texels.layout = TexelLayout::color_rows;
    texels.levels = {{width - 2, height - 2, 0, width}};
    texels.words.resize(map.reflections.size());
    std::ranges::transform(map.reflections, texels.words.begin(), [](glm::u16vec4 texel) {
      return pack_halfwords(texel.r, texel.g, texel.b, 0);
    });
  });
}

void prepare_texels(const TextureResource& texture) {
  const CopyLock lock(texture.copies);
  current_copy<Texels>(texture.copies.cpu, texture.version, [&texture](Texels& texels) {
    make_room_for(texture, texels);
    for (std::size_t level = 0; level < texels.levels.size(); ++level) {
      lay_out_rows(texture, texels, level, 0, size_with_border(texels.levels[level]).height);
    }
  });
}

void refresh_texels(const TextureResource& texture, ThreadPool& threads) {
  if (!texture.copies.cpu) return;
  current_copy<Texels>(texture.copies.cpu, texture.version, [&](Texels& texels) {
    make_room_for(texture, texels);
    for (std::size_t level = 0; level < texels.levels.size(); ++level) {
      run_in_bands(threads, size_with_border(texels.levels[level]),
                   [&](int top, int bottom) { lay_out_rows(texture, texels, level, top, bottom); });
    }
  });
}

}  // namespace daedal::cpu
