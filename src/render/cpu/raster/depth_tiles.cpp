// The tile phase for views that shade nothing: shadow layers, occluders, and the ground truth.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/raster/depth_tiles.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "frame/depth_pyramid.hpp"
#include "render/cpu/ground_truth.hpp"
#include "render/cpu/raster/guide_tile-inl.hpp"
#include "render/cpu/raster/kernels.hpp"
#include "render/cpu/raster/tile_rasteriser-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

// A shadow layer has room for whole tiles.
void write_shadow_depths(const RasterFrame& frame, glm::ivec2 corner, VisibilityTile& tile) {
  const ShadowMaps& maps = frame.shading.shadow_maps;
  float* first = maps.layer(frame.view().shadow_layer) + corner.y * maps.row_stride + corner.x;
  const auto stride = static_cast<std::ptrdiff_t>(maps.row_stride);
  for (int block = 0; block < block_pixels; ++block) {
    const glm::ivec2 offset = block_offset(block);
    float* out = first + offset.y * stride + offset.x;
    const BlockArray<float>& depths = tile.depths(block);
#pragma GCC unroll 16
    for (int i = 0; i < block_pixels; i += lanes) {
      store_in_rows(load(depths[i]), i, out, stride);
    }
  }
}

void write_ground_truth(const RasterFrame& frame, glm::ivec2 corner, const IdBlock& ids,
                        const SurfacePoints& points) {
  for (int i = 0; i < block_pixels; ++i) {
    const glm::ivec2 pixel = corner + glm::ivec2(i % block_side, i / block_side);
    if (pixel.x >= frame.size.width || pixel.y >= frame.size.height) continue;
    PixelTruth truth;
    if (ids[i] != primitive_id::none) {
      const RasterDraw& draw = *frame.batch_of(ids[i]).draw;
      const std::uint32_t id = frame.instances[draw.draw->instance].id;
      truth = truth_at(frame.view(), points, i, id, draw.needs.normal);
    }
    write_truth(frame.view(), pixel, truth);
  }
}

template <int Samples>
HWY_NOINLINE void draw_occluder_tile(const RasterFrame& frame, glm::ivec2 corner,
                                     std::span<const RowEntry> row) {
  static_assert(DepthPyramid::cell_side == block_side);
  BlockPainter painter(frame, corner);
  TileRasteriser<Samples> rasteriser(frame, frame.tile_at(corner), painter);
  NoBlending no_blending;
  rasteriser.add(row, no_blending);
  const std::size_t cells_in_row = DepthPyramid::cells_over(frame.size).width;
  for (BlockMask left = rasteriser.blocks(); left != 0; left &= left - 1) {
    const int block = std::countr_zero(left);
    const BlockMask pixels = rasteriser.pixels_in_picture(block);
    float farthest = infinity;
    for (const VisibilityTile& sample : rasteriser.samples) {
      farthest = std::min(farthest, sample.farthest_of(block, pixels));
    }
    const glm::ivec2 cell = rasteriser.corner_of(block) / block_side;
    frame.farthest_depths[cell.y * cells_in_row + cell.x] = farthest;
  }
}

}  // namespace

void draw_depth_tile(const RasterFrame& frame, glm::ivec2 corner, std::span<const RowEntry> row) {
  if (!frame.farthest_depths.empty()) {
    if (frame.view().samples == 1) return draw_occluder_tile<1>(frame, corner, row);
    return draw_occluder_tile<sample_offsets.size()>(frame, corner, row);
  }
  if (frame.post != nullptr) {
    if (frame.view().samples == 1) return draw_guide_tile<1>(frame, corner, row);
    return draw_guide_tile<sample_offsets.size()>(frame, corner, row);
  }
  BlockPainter painter(frame, corner);
  TileRasteriser<1> rasteriser(frame, frame.tile_at(corner), painter);
  NoBlending no_blending;
  rasteriser.add(row, no_blending);
  VisibilityTile& tile = rasteriser.samples[0];
  if (frame.view().kind == ViewKind::shadow) return write_shadow_depths(frame, corner, tile);

  for (BlockMask left = rasteriser.blocks(); left != 0; left &= left - 1) {
    const int block = std::countr_zero(left);
    const IdBlock& ids = tile.ids(block);
    const glm::ivec2 block_corner = rasteriser.corner_of(block);
    write_ground_truth(frame, block_corner, ids, painter.survey(ids, block_corner));
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

TileKernel depth_tile_kernel(std::size_t simd_target) {
  constexpr std::array<TileKernel, simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(draw_depth_tile);
  return kernels.at(simd_target);
}

}  // namespace daedal::cpu
#endif
