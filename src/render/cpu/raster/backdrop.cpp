#include "render/cpu/raster/backdrop.hpp"

#include <bit>

namespace daedal::cpu {
namespace {

// What glass can read: these pixels, at so many levels.
struct BackdropNeeds {
  PixelRect pixels;
  int level_count = 1;
};

BackdropNeeds backdrop_needs(const RasterFrame& frame) {
  BackdropNeeds needs;
  const auto octaves = static_cast<float>(std::bit_width(static_cast<unsigned>(frame.size.width)));
  for (const Batch& batch : frame.batches.subspan(frame.opaque_batch_count)) {
    const Surface& surface = *batch.draw->draw->surface;
    if (batch.bounds.empty() || !surface.has(feature::transmission)) continue;
    needs.pixels.include(surface.thickness == 0 ? batch.bounds : pixels_of(frame.size));
    const float roughness = std::max(surface.material->roughness, min_roughness);
    const float level = octaves * roughness * refraction_blur(*surface.material);
    needs.level_count = std::max(needs.level_count, static_cast<int>(level) + 2);
  }
  const auto longest = static_cast<unsigned>(std::max(frame.size.width, frame.size.height));
  needs.level_count = std::min(needs.level_count, static_cast<int>(std::bit_width(longest)));
  return needs;
}

// The texels of level `to` that a filter can touch within `part` of level `from`.
PixelRect footprint_in(const MipLevel& to, const MipLevel& from, const PixelRect& part) {
  return PixelRect{part.left * to.width / from.width - 1, part.top * to.height / from.height - 1,
                   (part.right + 1) * to.width / from.width + 1,
                   (part.bottom + 1) * to.height / from.height + 1}
      .within(pixels_of({to.width, to.height}));
}

constexpr int shrink_fraction_bits = 8;
constexpr int whole_texel = 1 << shrink_fraction_bits;

// Where a smaller level's texel has its centre in the larger one, from the first texel's centre.
int centre_in_larger(int texel, int smaller_side, int larger_side) {
  if (larger_side == 2 * smaller_side) return 2 * texel * whole_texel + whole_texel / 2;
  const std::int64_t scaled = std::int64_t{2 * texel + 1} * larger_side * (whole_texel / 2);
  return static_cast<int>(scaled / smaller_side) - whole_texel / 2;
}

// Blends all four channels, two at a time.
std::uint64_t mix_texels(std::uint64_t first, std::uint64_t second, int place) {
  constexpr std::uint64_t even = 0x0000FFFF0000FFFFU;
  constexpr std::uint64_t half = 0x0000000100000001U * (whole_texel / 2);
  const std::uint64_t along = place % whole_texel;
  const auto mix_two = [&](unsigned shift) {
    const std::uint64_t sum =
        (first >> shift & even) * (whole_texel - along) + (second >> shift & even) * along + half;
    return (sum >> shrink_fraction_bits & even) << shift;
  };
  return mix_two(0) | mix_two(16);
}

std::uint64_t times_alpha(std::uint64_t texel) {
  const std::uint64_t alpha = texel >> 48U;
  std::uint64_t result = alpha << 48U;
  for (const unsigned shift : {0U, 16U, 32U}) {
    result |= (texel >> shift & 0xFFFFU) * alpha / max_color_texel << shift;
  }
  return result;
}

}  // namespace

bool Backdrop::is_needed(const RasterFrame& frame) { return !backdrop_needs(frame).pixels.empty(); }

const Texels& Backdrop::copy(const RasterFrame& frame, ThreadPool& threads) {
  const BackdropNeeds needs = backdrop_needs(frame);
  return copy(frame, needs.pixels, needs.level_count, threads);
}

const Texels& Backdrop::copy_all(const RasterFrame& frame, ThreadPool& threads) {
  return copy(frame, pixels_of(frame.size), 1, threads);
}

void Backdrop::reserve(Size size) { texels_.words.reserve(list_levels(size)); }

const Texels& Backdrop::copy(const RasterFrame& frame, const PixelRect& pixels, int level_count,
                             ThreadPool& threads) {
  lay_out(frame.size, level_count);
  const std::vector<MipLevel>& levels = texels_.levels;

  // Each level holds what glass reads of it, and what the next one is made from.
  std::array<PixelRect, max_mip_levels> parts;
  for (int level = level_count - 1; level >= 0; --level) {
    parts[level].include(footprint_in(levels[level], levels[0], pixels));
    if (level > 0) parts[level - 1] = footprint_in(levels[level - 1], levels[level], parts[level]);
  }

  constexpr int rows_per_task = 16;
  for (int level = 0; level < level_count; ++level) {
    const PixelRect& part = parts[level];
    threads.run((part.bottom - part.top) / rows_per_task + 1, [&](std::uint32_t task) {
      const int top = part.top + static_cast<int>(task) * rows_per_task;
      for (int y = top; y < top + rows_per_task && y <= part.bottom; ++y) {
        if (level == 0) {
          copy_row(frame.view(), y, part);
        } else {
          shrink_row(level, y, part);
        }
        extend_into_border(level, y, part);
      }
    });
  }
  return texels_;
}

int Backdrop::list_levels(Size size) {
  texels_.levels.clear();
  int total = 0;
  for (int level = 0; level < max_mip_levels; ++level) {
    texels_.levels.push_back(
        {std::max(size.width >> level, 1), std::max(size.height >> level, 1), total});
    total += texels_.levels.back().stride * (texels_.levels.back().height + 2);
  }
  return total;
}

void Backdrop::lay_out(Size size, int level_count) {
  texels_.layout = TexelLayout::color_rows;
  texels_.wrap_u = texels_.wrap_v = Wrap::clamp;
  // Room for every level, so that rougher glass coming into view allocates nothing.
  const int total = list_levels(size);
  texels_.levels.resize(level_count);
  if (std::ssize(texels_.words) < total) texels_.words.resize(total);
}

std::uint64_t* Backdrop::row_of(int level, int y) {
  const MipLevel& mip = texels_.levels[level];
  return &texels_.words[mip.first_texel + (y + 1) * mip.stride + 1];
}

void Backdrop::copy_row(const ViewSnapshot& view, int y, const PixelRect& part) {
  const std::span out(row_of(0, y) + part.left, part.right - part.left + 1);
  to_color_row({&view.target->image.at(part.left, y), out.size()}, out.data());
  if (view.transparent) std::ranges::transform(out, out.begin(), times_alpha);
}

void Backdrop::shrink_row(int level, int y, const PixelRect& part) {
  const MipLevel larger = texels_.levels[level - 1];
  const MipLevel smaller = texels_.levels[level];
  const int down = centre_in_larger(y, smaller.height, larger.height);
  const std::uint64_t* upper = row_of(level - 1, down / whole_texel);
  const std::uint64_t* lower = upper + larger.stride;
  std::uint64_t* out = row_of(level, y);
  for (int x = part.left; x <= part.right; ++x) {
    const int across = centre_in_larger(x, smaller.width, larger.width);
    const int left = across / whole_texel;
    out[x] = mix_texels(mix_texels(upper[left], upper[left + 1], across),
                        mix_texels(lower[left], lower[left + 1], across), down);
  }
}

void Backdrop::extend_into_border(int level, int y, const PixelRect& part) {
  const MipLevel& mip = texels_.levels[level];
  std::uint64_t* row = row_of(level, y);
  if (part.left == 0) row[-1] = row[0];
  if (part.right == mip.width - 1) row[mip.width] = row[mip.width - 1];
  if (y == 0) std::copy_n(row - 1, mip.stride, row_of(level, -1) - 1);
  if (y == mip.height - 1) std::copy_n(row - 1, mip.stride, row_of(level, mip.height) - 1);
}

}  // namespace daedal::cpu
