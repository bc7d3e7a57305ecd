// The tile phase: finds what is nearest at each pixel of a tile, shades that once, blends what lies
// in front of it, and writes the pixels out.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/raster/tile_phase.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "render/cpu/raster/block_painter-inl.hpp"
#include "render/cpu/raster/kernels.hpp"
#include "render/cpu/raster/visibility-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

// Blended triangles that wait to be painted over a block. They do not overlap, so those of one
// surface can be shaded together.
struct BlendedLayer {
  std::array<Patch, 6> patches;
  std::size_t count;
  BlockMask pixels;
};

class Tile {
 public:
  Tile(const RasterFrame& frame, glm::ivec2 corner)
      : painter_(frame),
        frame_(frame),
        corner_(corner),
        area_{corner.x, corner.y, std::min(corner.x + tile_side, frame.size.width) - 1,
              std::min(corner.y + tile_side, frame.size.height) - 1} {
    visibility_.clear();
  }

  // Batches must come in the frame's order.
  void add(std::size_t number) {
    const Batch& batch = frame_.batches[number];
    for (const LargeTriangle& triangle : batch.triangles) {
      const PixelRect part = triangle.bounds.within(area_);
      if (!part.empty()) add(triangle, blocks_of(part));
    }
    if (batch.fragment_count != 0) {
      visibility_.add_fragments(batch, primitive_id::first_of_batch(number), corner_,
                                blocks_of(batch.bounds.within(area_)));
    }
  }

  void finish() {
    // The last entry serves for all blocks with no colours of their own, and so stays in cache.
    ColorBlock& shared = colors_.back();
    for (BlockMask left = blocks_of(area_); left != 0; left &= left - 1) {
      const int block = std::countr_zero(left);
      if (is_plain_background(block)) {
        write_background(block);
        continue;
      }
      ColorBlock& colors = has(painted_, block) ? colors_[block] : shared;
      paint_up_to_date(block, colors);
      write_out(block, colors);
    }
  }

 private:
  static bool has(BlockMask blocks, int block) { return (blocks >> block & 1U) != 0; }
  [[nodiscard]] glm::ivec2 corner_of(int block) const { return corner_ + block_offset(block); }

  void add(const LargeTriangle& source, BlockMask blocks) {
    const TileTriangle triangle(source, corner_);
    blocks = visibility_.unhidden(triangle, blocks);
    if (blocks == 0) return;
    // For a few blocks, going straight to their pixels is quicker than sorting them out.
    constexpr int few_blocks = 4;
    const bool few = std::popcount(blocks) <= few_blocks;
    const BlockMask touched = few ? blocks : triangle.touched(blocks);
    const BlockMask filled = few || touched == 0 ? 0 : triangle.filled(touched);
    const Surface& surface = *source.planes->surface;

    for (BlockMask left = touched; left != 0; left &= left - 1) {
      const int block = std::countr_zero(left);
      const DepthPlane depth = triangle.depth_in(block);

      BlockMask pixels = has(filled, block) ? whole_block : triangle.pixels_in(block);
      if (pixels != 0) pixels = visibility_.nearer_pixels(block, depth, pixels);
      if (pixels != 0 && surface.has(feature::cutout)) {
        pixels = painter_.solid_pixels(*source.planes, corner_of(block), pixels);
      }
      if (pixels == 0) continue;
      if (surface.has(feature::blend)) {
        add_blended(block, {pixels, &surface, source.planes, nullptr});
      } else {
        visibility_.write(block, depth, pixels, source.id);
      }
    }
  }

  void add_blended(int block, const Patch& patch) {
    BlendedLayer& layer = layers_[block];
    if (has(layered_, block) &&
        ((layer.pixels & patch.pixels) != 0 || layer.count == layer.patches.size())) {
      paint_up_to_date(block, colors_[block]);
      painted_ |= BlockMask{1} << block;
    }
    if (!has(layered_, block)) layer.count = layer.pixels = 0;
    layered_ |= BlockMask{1} << block;
    layer.patches[layer.count++] = patch;
    layer.pixels |= patch.pixels;
  }

  // Paints what is opaque, unless `colors` holds that already, and then the waiting layer.
  void paint_up_to_date(int block, ColorBlock& colors) {
    if (!has(painted_, block) && visibility_.is_whole(block)) {
      painter_.paint(visibility_.whole_id(block), corner_of(block), colors);
    } else if (!has(painted_, block)) {
      painter_.paint(visibility_.ids(block), corner_of(block), colors);
    }
    if (!has(layered_, block)) return;
    BlendedLayer& layer = layers_[block];
    painter_.paint({layer.patches.data(), layer.count}, nullptr, corner_of(block), colors);
    layered_ &= ~(BlockMask{1} << block);
  }

  [[nodiscard]] bool is_plain_background(int block) const {
    return frame_.view->skybox == nullptr && !has(layered_, block) && visibility_.is_whole(block) &&
           visibility_.whole_id(block) == primitive_id::none;
  }

  void write_background(int block) {
    if (!background_known_) {
      painter_.paint(primitive_id::none, corner_, colors_.back());
      encode_block(colors_.back(), background_.data(), block_side);
      background_known_ = true;
    }
    copy_out(block, background_);
  }

  [[nodiscard]] bool lies_in_picture(int block) const {
    const glm::ivec2 end = corner_of(block) + block_side;
    return end.x <= frame_.size.width && end.y <= frame_.size.height;
  }

  void write_out(int block, const ColorBlock& colors) const {
    const glm::ivec2 corner = corner_of(block);
    if (lies_in_picture(block)) {
      return encode_block(colors, &frame_.view->target->image.at(corner.x, corner.y),
                          frame_.size.width);
    }
    BlockArray<Pixel> pixels;
    encode_block(colors, pixels.data(), block_side);
    copy_out(block, pixels);
  }

  void copy_out(int block, const BlockArray<Pixel>& pixels) const {
    const glm::ivec2 corner = corner_of(block);
    const int width = std::min(block_side, frame_.size.width - corner.x);
    const int height = std::min(block_side, frame_.size.height - corner.y);
    Pixel* out = &frame_.view->target->image.at(corner.x, corner.y);
    for (std::ptrdiff_t row = 0, stride = frame_.size.width; row < height; ++row) {
      const Pixel* from = &pixels[row * block_side];
      if (width == block_side) {
        std::memcpy(out + row * stride, from, block_side * sizeof(Pixel));  // One vector.
      } else {
        std::copy_n(from, width, out + row * stride);
      }
    }
  }

  VisibilityTile visibility_;
  BlockPainter painter_;
  std::array<ColorBlock, block_pixels + 1> colors_;
  BlockArray<BlendedLayer> layers_;
  BlockArray<Pixel> background_;
  const RasterFrame& frame_;
  glm::ivec2 corner_;
  PixelRect area_;
  BlockMask layered_ = 0;  // Blocks with a waiting layer.
  BlockMask painted_ = 0;  // Blocks whose colours so far are in `colors_`.
  bool background_known_ = false;
};

}  // namespace

void draw_tile(const RasterFrame& frame, glm::ivec2 corner, std::span<const RowEntry> row) {
  Tile tile(frame, corner);
  for (const RowEntry& entry : row) {
    if (entry.left < corner.x + tile_side && entry.right >= corner.x) tile.add(entry.batch);
  }
  tile.finish();
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

TileKernel tile_kernel(std::size_t simd_target) {
  constexpr std::array<TileKernel, simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(draw_tile);
  return kernels.at(simd_target);
}

}  // namespace daedal::cpu
#endif
