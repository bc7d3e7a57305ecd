// The tile phase for pictures: finds what is nearest at each sample of a tile, shades that once,
// blends what lies in front of it, and writes the pixels out.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/raster/color_tiles.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include <cstring>

#include "core/prefetch.hpp"
#include "render/cpu/raster/blending-inl.hpp"
#include "render/cpu/raster/kernels.hpp"
#include "render/cpu/raster/linear_depths-inl.hpp"
#include "render/cpu/raster/multisampling-inl.hpp"
#include "render/cpu/raster/tile_rasteriser-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

// Writes blocks into the view's picture, which may be the top left of a larger image.
class BlockWriter {
 public:
  explicit BlockWriter(const RasterFrame& frame)
      : image_(frame.view().target->image),
        size_(frame.size),
        with_alpha_(frame.view().transparent) {}

  void write(const LightBlock& colors, glm::ivec2 corner) const {
    write_block(colors, with_alpha_, corner, image_);
  }

  // Stores that miss the cache hold up all later ones, so the next row of blocks is asked for
  // early.
  void prefetch_below(glm::ivec2 corner) const {
    if (corner.y + 2 * block_side > size_.height) return;
    const Pixel* last =
        &image_.at(std::min(corner.x + block_side, size_.width) - 1, corner.y + block_side);
    const std::ptrdiff_t stride = image_.size().width;
#pragma GCC unroll 8
    for (int row = 0; row < block_side; ++row) prefetch(last + row * stride);
  }

  // Where it has one colour.
  void write_background(BlockPainter& painter, glm::ivec2 corner) {
    if (!background_known_) {
      LightBlock colors;
      painter.paint(primitive_id::none, corner, colors);
      encode_block(colors, with_alpha_, background_.data(), block_side);
      background_known_ = true;
    }
    copy_out(background_, corner);
  }

 private:
  void copy_out(const BlockArray<Pixel>& pixels, glm::ivec2 corner) const {
    const int width = std::min(block_side, size_.width - corner.x);
    const int height = std::min(block_side, size_.height - corner.y);
    Pixel* out = &image_.at(corner.x, corner.y);
    for (std::ptrdiff_t row = 0, stride = image_.size().width; row < height; ++row) {
      const Pixel* from = &pixels[row * block_side];
      if (width == block_side) {
        std::memcpy(out + row * stride, from, block_side * sizeof(Pixel));  // One vector.
      } else {
        std::copy_n(from, width, out + row * stride);
      }
    }
  }

  BlockArray<Pixel> background_;
  Image& image_;
  Size size_;
  bool with_alpha_;
  bool background_known_ = false;
};

template <int Samples>
class ColorTile {
 public:
  ColorTile(const RasterFrame& frame, const PixelRect& area)
      : painter_(frame, {area.left, area.top}),
        rasteriser_(frame, area, painter_),
        writer_(frame),
        frame_(frame),
        channels_(frame.channels()) {}

  void draw(std::span<const RowEntry> row) {
    rasteriser_.add(row, *this);
    // Once there is a backdrop, the picture holds all that is opaque.
    const bool repainting = frame_.shading.backdrop != nullptr;
    for (BlockMask left = rasteriser_.blocks(); left != 0; left &= left - 1) {
      const int block = std::countr_zero(left);
      if (!repainting || has_block(layered_, block) || shows_glass(block)) finish(block);
    }
  }

  void add_blended(int block, const Patch& patch, const SampleMasks<Samples>& covered) {
    BlendedLayer& layer = layers_[block];
    if (has_block(layered_, block) && !layer.takes(patch)) {
      paint_up_to_date(block, colors_[block]);
      painted_ |= BlockMask{1} << block;
    }
    if (!has_block(layered_, block)) {
      layer.count = layer.pixels = 0;
      layer.covered = {};
    }
    layered_ |= BlockMask{1} << block;
    layer.patches[layer.count++] = patch;
    layer.pixels |= patch.pixels;
    for (int sample = 0; sample < Samples; ++sample) {
      layer.covered[sample] |= covered[sample] & patch.pixels;
    }
  }

 private:
  using Colors = std::array<LightBlock, Samples>;

  // Blended triangles that wait to be painted over a block. They share no pixel, so those of one
  // surface can be shaded together.
  struct BlendedLayer {
    [[nodiscard]] Blend blend() const { return patches[0].surface().pass.blend; }
    [[nodiscard]] bool takes(const Patch& patch) const {
      return (pixels & patch.pixels) == 0 && count < patches.size() &&
             patch.surface().pass.blend == blend();
    }

    std::array<Patch, 6> patches;
    std::size_t count;
    BlockMask pixels;
    SampleMasks<Samples> covered;
  };

  [[nodiscard]] bool shows_glass(int block) const {
    const std::int32_t first_id = primitive_id::first_of_batch(frame_.opaque_batch_count);
    return std::ranges::any_of(rasteriser_.samples, [&](const VisibilityTile& sample) {
      return sample.shows_from(block, first_id);
    });
  }

  // Whether it is the same finished pixels everywhere.
  [[nodiscard]] bool has_plain_background() const {
    return frame_.view().skybox == nullptr && !frame_.view().fog.covers_sky() &&
           frame_.post == nullptr;
  }

  // Whether one primitive, or none, fills every sample.
  [[nodiscard]] HWY_INLINE bool is_plain(int block) const {
    bool plain = true;
    for (const VisibilityTile& sample : rasteriser_.samples) {
      plain = plain && sample.is_whole(block) && sample.whole_id(block) == plain_id(block);
    }
    return plain;
  }
  [[nodiscard]] std::int32_t plain_id(int block) const {
    return rasteriser_.samples[0].whole_id(block);
  }

  HWY_INLINE void finish(int block) {
    const glm::ivec2 corner = rasteriser_.corner_of(block);
    writer_.prefetch_below(corner);
    // The last entry serves for all blocks with no colours of their own, and so stays in cache.
    Colors& colors = has_block(painted_, block) ? colors_[block] : colors_.back();
    if (has_block(layered_, block) || !is_plain(block)) {
      paint_up_to_date(block, colors);
      if constexpr (Samples > 1) resolve(colors, channels_);
    } else if (plain_id(block) == primitive_id::none && has_plain_background()) {
      return writer_.write_background(painter_, corner);
    } else {
      painter_.paint(plain_id(block), corner, colors[0]);
    }
    if (frame_.writes_target) writer_.write(colors[0], corner);
    if (frame_.post != nullptr) hand_to_post(block, colors[0]);
  }

  HWY_NOINLINE void hand_to_post(int block, const LightBlock& colors) {
    const PostPlan& plan = *frame_.view().post;
    BlockArray<float> depths;
    if (plan.needs_depth()) find_linear_depths(rasteriser_.samples, block, plan, depths);
    frame_.post->add_block(rasteriser_.corner_of(block), colors, depths);
  }

  void paint_up_to_date(int block, Colors& colors) {
    if (!has_block(painted_, block)) paint_opaque(block, colors);
    if (has_block(layered_, block)) paint_layer(block, colors);
    layered_ &= ~(BlockMask{1} << block);
  }

  void paint_opaque(int block, Colors& colors) {
    const glm::ivec2 corner = rasteriser_.corner_of(block);
    auto& samples = rasteriser_.samples;
    if (is_plain(block)) {
      painter_.paint(plain_id(block), corner, colors[0]);
      copy_first_sample(colors, channels_);
    } else if constexpr (Samples == 1) {
      painter_.paint(samples[0].ids(block), rasteriser_.pixels_in_picture(block), corner,
                     colors[0]);
    } else {
      const SampleLayers layers({&samples[0].ids(block), &samples[1].ids(block),
                                 &samples[2].ids(block), &samples[3].ids(block)});
      layers.paint(painter_, rasteriser_.pixels_in_picture(block), corner, channels_, colors);
    }
  }

  void paint_layer(int block, Colors& colors) {
    BlendedLayer& layer = layers_[block];
    const std::span patches(layer.patches.data(), layer.count);
    const Blend blend = layer.blend();
    // The shader itself can cover one sample's colours.
    if (Samples == 1 && (blend == Blend::alpha || blend == Blend::none)) {
      return painter_.paint(patches, nullptr, rasteriser_.corner_of(block), colors[0]);
    }
    LightBlock alone;
    blank_layer(blend, channels_, alone);
    painter_.paint(patches, nullptr, rasteriser_.corner_of(block), alone);
    for (int sample = 0; sample < Samples; ++sample) {
      blend_layer(blend, alone, layer.covered[sample], channels_, colors[sample]);
    }
  }

  BlockPainter painter_;
  TileRasteriser<Samples> rasteriser_;
  BlockWriter writer_;
  std::array<Colors, block_pixels + 1> colors_;
  BlockArray<BlendedLayer> layers_;
  const RasterFrame& frame_;
  int channels_;
  BlockMask layered_ = 0;  // Blocks with a waiting layer.
  BlockMask painted_ = 0;  // Blocks whose colours so far are in `colors_`.
};

// The whole blocks of a tile that more than opaque batches reach.
PixelRect area_to_repaint(const RasterFrame& frame, const PixelRect& tile,
                          std::span<const RowEntry> row) {
  PixelRect area;
  for (const RowEntry& entry : row) {
    if (entry.batch < frame.opaque_batch_count || !entry.reaches(tile)) continue;
    area.include(frame.batches[entry.batch].bounds);
  }
  constexpr int within_block = block_side - 1;
  return tile.within({area.left & ~within_block, area.top & ~within_block,
                      area.right | within_block, area.bottom | within_block});
}

template <int Samples>
HWY_NOINLINE void draw_area(const RasterFrame& frame, const PixelRect& area,
                            std::span<const RowEntry> row) {
  ColorTile<Samples>(frame, area).draw(row);
}

}  // namespace

void draw_color_tile(const RasterFrame& frame, glm::ivec2 corner, std::span<const RowEntry> row) {
  PixelRect area = frame.tile_at(corner);
  if (frame.shading.backdrop != nullptr) area = area_to_repaint(frame, area, row);
  if (area.empty()) return;
  if (frame.view().samples == 1) return draw_area<1>(frame, area, row);
  draw_area<multisamples>(frame, area, row);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

TileKernel color_tile_kernel(std::size_t simd_target) {
  constexpr std::array<TileKernel, simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(draw_color_tile);
  return kernels.at(simd_target);
}

}  // namespace daedal::cpu
#endif
