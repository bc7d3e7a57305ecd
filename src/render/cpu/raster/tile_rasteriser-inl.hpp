// Runs batches through a tile's depth test, at each of a pixel's samples.
#if defined(DAEDAL_TILE_RASTERISER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_TILE_RASTERISER_INL
#undef DAEDAL_TILE_RASTERISER_INL
#else
#define DAEDAL_TILE_RASTERISER_INL
#endif

#include "render/cpu/raster/block_painter-inl.hpp"
#include "render/cpu/raster/visibility-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

HWY_INLINE bool has_block(BlockMask blocks, int block) { return (blocks >> block & 1U) != 0; }

template <int Samples>
using SampleMasks = std::array<BlockMask, Samples>;

// For views with no blended surfaces.
struct NoBlending {
  static void add_blended(int /*block*/, const Patch& /*patch*/, const auto& /*covered*/) {}
};

template <int Samples>
class TileRasteriser {
 public:
  // Only the blocks that hold some of `area`, which lies in one tile, come out right.
  TileRasteriser(const RasterFrame& frame, const PixelRect& area, BlockPainter& painter)
      : frame_(frame),
        painter_(painter),
        area_(area),
        corner_(glm::ivec2(area.left, area.top) / tile_side * tile_side) {
    for (VisibilityTile& sample : samples) sample.clear();
  }

  [[nodiscard]] glm::ivec2 corner_of(int block) const { return corner_ + block_offset(block); }
  [[nodiscard]] BlockMask blocks() const { return blocks_of(area_); }
  // What lies beyond the picture's edge depends on the vector width, and must not reach shading.
  [[nodiscard]] BlockMask pixels_in_picture(int block) const {
    const glm::ivec2 room = glm::ivec2(frame_.size.width, frame_.size.height) - corner_of(block);
    // A block's pixels are numbered as a tile's blocks are.
    const glm::ivec2 last = (glm::min(room, block_side) - 1) * block_side;
    return blocks_of({0, 0, last.x, last.y});
  }

  // What shows of blended triangles goes to `blender.add_blended`, in order.
  template <typename Blender>
  void add(std::span<const RowEntry> row, Blender& blender) {
    for (const RowEntry& entry : row) {
      if (!entry.reaches(area_)) continue;
      const Batch& batch = frame_.batches[entry.batch];
      for (const LargeTriangle& triangle : batch.triangles) {
        const PixelRect part = triangle.bounds.within(area_);
        if (part.empty()) continue;
        if (batch.draw->draw->surface->pass == PassState{}) {
          add(triangle, *batch.draw, blocks_of(part), blender);
        } else {
          add_pass(triangle, *batch.draw, blocks_of(part), blender);
        }
      }
      const PixelRect part = batch.bounds.within(area_);
      if (batch.fragments == nullptr || part.empty()) continue;
      for (int sample = 0; sample < Samples; ++sample) {
        samples[sample].add_fragments(batch.fragments[sample],
                                      primitive_id::first_of_batch(entry.batch), part);
      }
    }
  }

  std::array<VisibilityTile, Samples> samples;

 private:
  // A large triangle at one of the samples.
  struct Sampled {
    TileTriangle triangle;
    BlockMask touched = 0;
    BlockMask filled = 0;
  };

  HWY_INLINE void sort_blocks(int sample, BlockMask blocks, Sampled& sampled) const {
    blocks = samples[sample].unhidden(sampled.triangle, blocks);
    // For a few blocks, going straight to their pixels is quicker than sorting them out.
    constexpr int few_blocks = 4;
    const bool few = std::popcount(blocks) <= few_blocks;
    sampled.touched = few ? blocks : sampled.triangle.touched(blocks);
    if (!few && sampled.touched != 0) sampled.filled = sampled.triangle.filled(sampled.touched);
  }

  HWY_INLINE BlockMask nearer_pixels(int sample, const Sampled& sampled, int block) {
    if (!has_block(sampled.touched, block)) return 0;
    const BlockMask pixels =
        has_block(sampled.filled, block) ? whole_block : sampled.triangle.pixels_in(block);
    if (pixels == 0) return 0;
    return samples[sample].nearer_pixels(block, sampled.triangle.depth_in(block), pixels);
  }

  template <typename Blender>
  void add(const LargeTriangle& source, const RasterDraw& draw, BlockMask blocks,
           Blender& blender) {
    std::array<Sampled, Samples> sampled;
    BlockMask touched = 0;
    for (int sample = 0; sample < Samples; ++sample) {
      sampled[sample].triangle = TileTriangle(source, corner_, sample_place(sample, Samples));
      sort_blocks(sample, blocks, sampled[sample]);
      touched |= sampled[sample].touched;
    }
    const Surface& surface = *draw.draw->surface;

    for (; touched != 0; touched &= touched - 1) {
      const int block = std::countr_zero(touched);
      SampleMasks<Samples> covered;
      BlockMask pixels = 0;
      for (int sample = 0; sample < Samples; ++sample) {
        pixels |= covered[sample] = nearer_pixels(sample, sampled[sample], block);
      }
      pixels = solid_pixels(source, surface, block, pixels);
      if (pixels == 0) continue;
      if (surface.has(feature::blend)) {
        blender.add_blended(block, {pixels, &draw, source.planes}, covered);
        continue;
      }
      for (int sample = 0; sample < Samples; ++sample) {
        if ((covered[sample] & pixels) == 0) continue;
        samples[sample].write(block, sampled[sample].triangle.depth_in(block),
                              covered[sample] & pixels, source.id);
      }
    }
  }

  // A pass with a state of its own may show behind things, so depth rules out no block early.
  template <typename Blender>
  HWY_NOINLINE void add_pass(const LargeTriangle& source, const RasterDraw& draw, BlockMask blocks,
                             Blender& blender) {
    std::array<TileTriangle, Samples> sampled;
    BlockMask touched = 0;
    for (int sample = 0; sample < Samples; ++sample) {
      sampled[sample] = TileTriangle(source, corner_, sample_place(sample, Samples));
      touched |= sampled[sample].touched(blocks);
    }
    const Surface& surface = *draw.draw->surface;

    for (; touched != 0; touched &= touched - 1) {
      const int block = std::countr_zero(touched);
      SampleMasks<Samples> covered;
      BlockMask pixels = 0;
      for (int sample = 0; sample < Samples; ++sample) {
        const TileTriangle& triangle = sampled[sample];
        pixels |= covered[sample] = samples[sample].passing_pixels(
            block, triangle.depth_in(block), triangle.pixels_in(block), surface.pass);
      }
      pixels = solid_pixels(source, surface, block, pixels);
      if (pixels == 0) continue;
      blender.add_blended(block, {pixels, &draw, source.planes}, covered);
      for (int sample = 0; sample < Samples && surface.pass.writes_depth; ++sample) {
        samples[sample].write_depth_alone(block, sampled[sample].depth_in(block),
                                          covered[sample] & pixels);
      }
    }
  }

  // Those of `pixels` that are not holes. Where shading comes next, they are also in the picture.
  HWY_INLINE BlockMask solid_pixels(const LargeTriangle& source, const Surface& surface, int block,
                                    BlockMask pixels) {
    if (surface.has(feature::cutout | feature::blend)) pixels &= pixels_in_picture(block);
    if (pixels == 0 || !surface.has(feature::cutout)) return pixels;
    return painter_.solid_pixels(*source.planes, corner_of(block), pixels);
  }

  const RasterFrame& frame_;
  BlockPainter& painter_;
  PixelRect area_;
  glm::ivec2 corner_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
