// A tile's depths and primitive ids: what is nearest at each pixel.
#if defined(DAEDAL_VISIBILITY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_VISIBILITY_INL
#undef DAEDAL_VISIBILITY_INL
#else
#define DAEDAL_VISIBILITY_INL
#endif

#include <bit>

#include "core/prefetch.hpp"
#include "render/cpu/raster/coverage-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// A block starts out whole: it shows one primitive, or nothing, and stores only that and its depth
// plane. It is expanded to a depth and an id for each pixel when a second one claims a part.
class VisibilityTile {
 public:
  void clear() {
    expanded_ = 0;
    whole_ids_.fill(primitive_id::none);
    nearest_.fill(0.0F);
    farthest_.fill(0.0F);
  }

  [[nodiscard]] bool is_whole(int block) const { return (expanded_ >> block & 1U) == 0; }
  [[nodiscard]] std::int32_t whole_id(int block) const { return whole_ids_[block]; }
  // These two expand the block.
  const BlockArray<std::int32_t>& ids(int block) {
    expand(block);
    return ids_[block];
  }
  const BlockArray<float>& depths(int block) {
    expand(block);
    return depths_[block];
  }

  // The least depth among some of a block's pixels.
  [[nodiscard]] float farthest_of(int block, BlockMask pixels) const {
    if (is_whole(block)) return farthest_[block];
    Float farthest = splat(infinity);
#pragma GCC unroll 16
    for (int i = 0; i < block_pixels; i += lanes) {
      farthest =
          lesser(farthest, hn::IfThenElse(lanes_of(pixels, i), load(depths_[block][i]), farthest));
    }
    return least_lane(farthest);
  }

  // Whether a block shows any primitive from this id on.
  [[nodiscard]] bool shows_from(int block, std::int32_t first_id) const {
    if (is_whole(block)) return whole_ids_[block] >= first_id;
    Int latest = splat(primitive_id::none);
    for (int i = 0; i < block_pixels; i += lanes) latest = hn::Max(latest, load(ids_[block][i]));
    return mask_bits(latest > splat(first_id - 1)) != 0;
  }

  // Those of `blocks` in which a triangle may be nearer than something.
  [[nodiscard]] HWY_INLINE BlockMask unhidden(const TileTriangle& triangle,
                                              BlockMask blocks) const {
    const Coverage rows = coverage_of(blocks);
    BlockMask nearer = 0;
    for (int i = rows.begin; i < rows.end; i += lanes) {
      nearer |= mask_bits(triangle.nearest_depths(i) > load(farthest_[i])) << i;
    }
    return blocks & nearer;
  }

  // Those of `pixels` at which `depth` is nearer than what the block holds.
  HWY_INLINE BlockMask nearer_pixels(int block, const DepthPlane& depth, BlockMask pixels) {
    if (depth.farthest() > nearest_[block]) return pixels;
    expand(block);
    BlockMask nearer = 0;
#pragma GCC unroll 16
    for (int i = 0; i < block_pixels; i += lanes) {
      nearer |= mask_bits(depth.at(i) > load(depths_[block][i])) << i;
    }
    return pixels & nearer;
  }

  // Those of `pixels` that a material's pass shows on.
  BlockMask passing_pixels(int block, const DepthPlane& depth, BlockMask pixels,
                           const PassState& pass) {
    const DepthPlane tested = pass.is_overlay ? depth.lifted() : depth;
    if (pass.depth_test == DepthTest::visible) return nearer_pixels(block, tested, pixels);
    // Only the depth test keeps out what lies beyond the far plane, so this must do it too.
    BlockMask in_range = 0;
    for (int i = 0; i < block_pixels; i += lanes) {
      in_range |= mask_bits(depth.at(i) > splat(0.0F)) << i;
    }
    const bool only_hidden = pass.depth_test == DepthTest::hidden;
    return pixels & in_range & ~(only_hidden ? nearer_pixels(block, tested, pixels) : 0);
  }

  // Leaves the ids, from which what lies under a blended pass is yet to be shaded.
  void write_depth_alone(int block, const DepthPlane& depth, BlockMask pixels) {
    expand(block);
    for (int i = 0; i < block_pixels; i += lanes) {
      store_where(lanes_of(pixels, i), depth.at(i), depths_[block][i]);
    }
    nearest_[block] = std::max(nearest_[block], depth.nearest());
    farthest_[block] = std::min(farthest_[block], depth.farthest());
  }

  HWY_INLINE void write(int block, const DepthPlane& depth, BlockMask pixels, std::int32_t id) {
    if (pixels == whole_block) {
      expanded_ &= ~(BlockMask{1} << block);
      whole_ids_[block] = id;
      whole_depths_[block] = depth;
      nearest_[block] = depth.nearest();
      farthest_[block] = depth.farthest();
      return;
    }
    expand(block);
    Float farthest = splat(infinity);
#pragma GCC unroll 16
    for (int i = 0; i < block_pixels; i += lanes) {
      const Mask covered = lanes_of(pixels, i);
      const Float kept = hn::IfThenElse(covered, depth.at(i), load(depths_[block][i]));
      store(kept, depths_[block][i]);
      store_where(covered, splat(id), ids_[block][i]);
      farthest = lesser(farthest, kept);
    }
    nearest_[block] = std::max(nearest_[block], depth.nearest());
    farthest_[block] = least_lane(farthest);
  }

  // Takes what lies in `area`, which is a part of this tile.
  void add_fragments(const Fragments& fragments, std::int32_t first_id, const PixelRect& area) {
    BlockMask blocks = blocks_of(area);
    if (hides(blocks, fragments.nearest)) return;
    prefetch(fragments.triangles, fragments.triangle_count);
    for (int i = 0; i < fragments.triangle_count; ++i) {
      const PixelRect part = fragments.triangles[i].bounds.within(area);
      if (!part.empty())
        add_medium(fragments.triangles[i], part,
                   primitive_id::at_place(first_id, fragments.triangle_places[i]));
    }
    if (fragments.count == 0) return;
    for (; blocks != 0; blocks &= blocks - 1) {
      expand(std::countr_zero(blocks));
      nearest_[std::countr_zero(blocks)] = infinity;
    }
    for (int first = 0; first < fragments.count; first += fragments_at_once) {
      LocalFragments local;
      select_fragments(fragments, first, first_id, area, local);
      for (int i = 0; i < local.count; ++i)
        add_fragment(local.pixels[i], local.depths[i], local.ids[i]);
    }
  }

 private:
  static constexpr int fragments_at_once = 256;

  struct LocalFragments {
    using List = std::array<std::int32_t, fragments_at_once + lanes>;
    List pixels;  // Counted through all blocks.
    List depths;  // A float's bits.
    List ids;
    int count;
  };

  // Whether these blocks hold nothing farther than `depth`. It tightens their bounds on the way.
  HWY_INLINE bool hides(BlockMask blocks, float depth) {
    for (; blocks != 0; blocks &= blocks - 1) {
      const int block = std::countr_zero(blocks);
      if (farthest_[block] < depth && !is_whole(block)) {
        Float farthest = splat(infinity);
#pragma GCC unroll 16
        for (int i = 0; i < block_pixels; i += lanes)
          farthest = lesser(farthest, load(depths_[block][i]));
        farthest_[block] = least_lane(farthest);
      }
      if (farthest_[block] < depth) return false;
    }
    return true;
  }

  HWY_INLINE void expand(int block) {
    if (!is_whole(block)) return;
    expanded_ |= BlockMask{1} << block;
    const std::int32_t id = whole_ids_[block];
#pragma GCC unroll 16
    for (int i = 0; i < block_pixels; i += lanes) {
      store(id == primitive_id::none ? splat(0.0F) : whole_depths_[block].at(i), depths_[block][i]);
      store(splat(id), ids_[block][i]);
    }
  }

  // Walks down each column of blocks, and tests and writes a vector of pixels in one step.
  HWY_INLINE void add_medium(const MediumTriangle& source, const PixelRect& part, std::int32_t id) {
    for (BlockMask left = blocks_of(part) & ~expanded_; left != 0; left &= left - 1) {
      expand(std::countr_zero(left));
    }
    const MediumTriangle triangle = source;
    const int top = part.top & -lanes_down;
    const Int first_rows = rows_at<int>(0) + (top - triangle.bounds.top);
    for (int x = part.left & -lanes_across; x <= part.right; x += lanes_across) {
      const Int across = columns_at<int>(0) + (x - triangle.bounds.left);
      std::array<Int, 3> edges;
#pragma GCC unroll 3
      for (int k = 0; k < 3; ++k) {
        edges[k] = across * splat(triangle.per_x.edges[k]) +
                   first_rows * splat(triangle.per_y.edges[k]) + triangle.first.edges[k];
      }
      const Float first_depth = to_float(across) * triangle.per_x.depth + triangle.first.depth;
      Float down = to_float(first_rows);
      const unsigned column = static_cast<unsigned>(x) % tile_side;
      for (unsigned y = top % tile_side, last = part.bottom % tile_side; y <= last;
           y += lanes_down) {
        const unsigned block = y / block_side * block_side + column / block_side;
        const unsigned pixel = y % block_side * block_side + column % block_side;
        const Int outside = hn::Or(hn::Or(edges[0], edges[1]), edges[2]);
        add_vector(outside, bits_of(first_depth + down * triangle.per_y.depth), splat(id),
                   depths_[block][pixel], ids_[block][pixel]);
        nearest_[block] = infinity;
        down = down + float{lanes_down};
#pragma GCC unroll 3
        for (int k = 0; k < 3; ++k) edges[k] = edges[k] + triangle.per_y.edges[k] * lanes_down;
      }
    }
  }

  // Lanes in which `outside` is negative are left alone. Ties go as in `add_fragment`.
  static HWY_INLINE void add_vector(Int outside, Int depth, Int id, float& held_depths,
                                    std::int32_t& held_ids) {
    const Int held_depth = bits_of(load(held_depths));
    const Int held_id = load(held_ids);
    const Int to_beat = held_depth + hn::VecFromMask(IntTag(), id < held_id);
    const IntMask wins = hn::And(outside > splat(-1), depth > to_beat);
    store(float_from_bits(hn::IfThenElse(wins, depth, held_depth)), held_depths);
    store(hn::IfThenElse(wins, id, held_id), held_ids);
  }

  // A fragment's pixel, counted through all blocks. Each term is one octal digit of that number.
  static HWY_INLINE Int pixel_in_tile(Int place) {
    constexpr int y_shift = fragment::coordinate_bits;
    const Int block_row = hn::ShiftRight<y_shift - 6>(place) & 07000;
    const Int block_column = hn::ShiftLeft<3>(place) & 0700;
    const Int row = hn::ShiftRight<y_shift - 3>(place) & 070;
    const Int column = place & 07;
    return block_row + block_column + row + column;
  }

  static HWY_INLINE void select_fragments(const Fragments fragments, int first,
                                          std::int32_t first_id, const PixelRect area,
                                          LocalFragments& local) {
    constexpr int y_shift = fragment::coordinate_bits;
    constexpr int low_bits = fragment::coordinate_mask;
    const int end = std::min(first + fragments_at_once, fragments.count);
    int count = 0;
    for (int i = first; i < end; i += lanes) {
      const Int place = load(fragments.places[i]);
      const Int across = (place & low_bits) - (area.left & low_bits);
      const Int down = (hn::ShiftRight<y_shift>(place) & low_bits) - (area.top & low_bits);
      const Int margins = hn::Or(hn::Or(across, splat(area.right - area.left) - across),
                                 hn::Or(down, splat(area.bottom - area.top) - down));
      const IntMask mine = hn::And(margins > splat(-1), count_from(i) < splat(end));
      const Int triangle = hn::ShiftRight<2 * y_shift>(place) & (max_meshlet_primitives - 1);
      const LanePicker picker(mine);
      picker.append(pixel_in_tile(place), local.pixels[count]);
      picker.append(hn::ShiftLeft<1>(triangle) + first_id, local.ids[count]);
      picker.append(load(fragments.depths[i]), local.depths[count]);
      count += picker.count();
    }
    local.count = count;
  }

  // Fragments come in no fixed order, so the earlier primitive's win at equal depth is spelled out.
  // Depths that can win are not negative, and so are ordered as their bits are.
  HWY_INLINE void add_fragment(std::uint32_t pixel, std::int32_t depth, std::int32_t id) {
    float& held_depth = depths_[pixel / block_pixels][pixel % block_pixels];
    std::int32_t& held_id = ids_[pixel / block_pixels][pixel % block_pixels];
    constexpr std::int64_t per_depth = std::int64_t{1} << 32;
    const std::int64_t best =
        std::max(depth * per_depth + (INT32_MAX - id),
                 std::bit_cast<std::int32_t>(held_depth) * per_depth + (INT32_MAX - held_id));
    held_depth = std::bit_cast<float>(static_cast<std::int32_t>(best >> 32));
    held_id = INT32_MAX - static_cast<std::int32_t>(best & INT32_MAX);
  }

  std::array<BlockArray<float>, block_pixels> depths_;  // Greater is nearer.
  std::array<BlockArray<std::int32_t>, block_pixels> ids_;
  BlockArray<std::int32_t> whole_ids_;
  BlockArray<DepthPlane> whole_depths_;
  // Bounds on each block's depths.
  BlockArray<float> nearest_;
  BlockArray<float> farthest_;
  BlockMask expanded_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
