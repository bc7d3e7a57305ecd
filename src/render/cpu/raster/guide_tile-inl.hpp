// A tile of the post effects' guide: its depths, and where its triangles were before.
#if defined(DAEDAL_GUIDE_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_GUIDE_TILE_INL
#undef DAEDAL_GUIDE_TILE_INL
#else
#define DAEDAL_GUIDE_TILE_INL
#endif

#include "render/cpu/raster/linear_depths-inl.hpp"
#include "render/cpu/raster/tile_rasteriser-inl.hpp"
#include "render/cpu/raster/vertex_interpolation-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// For the covered pixels, which show one draw. Each blends its triangle's corners as they were, and
// nothing is divided by w, so a corner may lie behind either eye.
inline void find_previous_places(const RasterFrame& frame, const RasterDraw& draw,
                                 const IdBlock& ids, glm::ivec2 corner, Coverage coverage,
                                 VectorBlock& out) {
  const PreviousDraw& before = frame.previous_draws[&draw - frame.draws.data()];
  const glm::mat4 to_block = mesh_to_block(draw.mesh_to_clip, frame.size, corner);
  PixelVertices vertices;
  find_vertices(frame, ids.data(), coverage, vertices);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const SightPlane column(to_block, 0, columns_at(i));
    const SightPlane row(to_block, 1, rows_at(i));
    const CornerValues now = load_corners(draw.vertices.positions_and_u, vertices, i);
    const CornerWeights weights = Barycentrics(now, column, row).at_pixel();
    const Vec3 then = weights.blend(load_corners(before.positions, vertices, i)).xyz;
    const Float w = row_times(before.to_place, 3, then);
    // The point may miss the pixel's centre a little, which is no motion.
    const Vec3 point = weights.blend(now).xyz;
    const Float rescale = w / row_times(to_block, 3, point);
    const Vec3 place{row_times(before.to_place, 0, then) - column.miss(point) * rescale,
                     row_times(before.to_place, 1, then) - row.miss(point) * rescale, w};
    store3_where(lanes_of(coverage.mask, i), place, out.data(), i);
  }
}

inline void find_nearest_ids(std::span<VisibilityTile> samples, int block, IdBlock& out) {
  out = samples[0].ids(block);
  BlockArray<float> nearest = samples[0].depths(block);
  for (VisibilityTile& sample : samples.subspan(1)) {
    for (int i = 0; i < block_pixels; i += lanes) {
      const Float depth = load(sample.depths(block)[i]);
      store_where(depth > load(nearest[i]), load(sample.ids(block)[i]), out[i]);
      store(greater(depth, load(nearest[i])), nearest[i]);
    }
  }
}

template <int Samples>
HWY_NOINLINE void draw_guide_tile(const RasterFrame& frame, glm::ivec2 tile,
                                  std::span<const RowEntry> row) {
  BlockPainter painter(frame, tile);
  TileRasteriser<Samples> rasteriser(frame, frame.tile_at(tile), painter);
  NoBlending no_blending;
  rasteriser.add(row, no_blending);
  const PostPlan& plan = frame.post->plan();
  GuideBlock guide{};
  for (BlockMask blocks = rasteriser.blocks(); blocks != 0; blocks &= blocks - 1) {
    const int block = std::countr_zero(blocks);
    const auto shows_any = [block](const VisibilityTile& sample) {
      return sample.shows_from(block, primitive_id::first_of_batch(0));
    };
    if (std::ranges::none_of(rasteriser.samples, shows_any)) continue;
    IdBlock ids;
    find_nearest_ids(rasteriser.samples, block, ids);
    const glm::ivec2 corner = rasteriser.corner_of(block);
    guide.pixels = rasteriser.pixels_in_picture(block) & ~pixels_showing(ids, primitive_id::none);
    for (BlockMask left = plan.has_motion() ? guide.pixels : 0; left != 0;) {
      const RasterDraw& draw = *frame.batch_of(ids[std::countr_zero(left)]).draw;
      const Coverage coverage = coverage_of(left & pixels_showing(ids, draw));
      find_previous_places(frame, draw, ids, corner, coverage, guide.previous_places);
      left &= ~coverage.mask;
    }
    find_linear_depths(rasteriser.samples, block, plan, guide.depths);
    frame.post->add_guide(corner, guide);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
