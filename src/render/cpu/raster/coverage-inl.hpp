// Which blocks of a tile, and which pixels of a block, a large triangle covers, and at what depth.
#if defined(DAEDAL_COVERAGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_COVERAGE_INL
#undef DAEDAL_COVERAGE_INL
#else
#define DAEDAL_COVERAGE_INL
#endif

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/raster/raster_frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// The blocks that hold some of a rectangle, which must lie in one tile.
HWY_INLINE BlockMask blocks_of(const PixelRect& rect) {
  constexpr BlockMask first_column = 0x0101010101010101U;
  const int left = rect.left % tile_side / block_side;
  const int right = rect.right % tile_side / block_side;
  const int top = rect.top % tile_side / block_side;
  const int bottom = rect.bottom % tile_side / block_side;
  const BlockMask columns = first_column * ((2U << right) - (1U << left));
  return columns & (whole_block << (top * block_side)) &
         (whole_block >> ((block_side - 1 - bottom) * block_side));
}

// A block's top left pixel in its tile; also a pixel's place in its block, times `block_side`.
HWY_INLINE glm::ivec2 block_offset(int block) {
  return {block % block_side * block_side, block / block_side * block_side};
}

// Three edge functions over a grid of 8x8 points: a tile's blocks, or a block's pixels.
struct EdgeGrid {
  // The points inside all three edges, in the rows that `rows` spans.
  [[nodiscard]] HWY_INLINE BlockMask inside(const Coverage& rows) const {
    BlockMask outside = 0;
    for (int column = 0; column < block_side; column += lanes) {
      const int start = rows.begin + column;
      std::array<Int, 3> values;
#pragma GCC unroll 3
      for (int k = 0; k < 3; ++k) {
        values[k] = columns_at<int>(start) * splat(per_x[k]) +
                    rows_at<int>(start) * splat(per_y[k]) + first[k];
      }
      for (int i = start; i < rows.end; i += lanes_down * block_side) {
        outside |= mask_bits(hn::Or(hn::Or(values[0], values[1]), values[2]) < splat(0)) << i;
#pragma GCC unroll 3
        for (int k = 0; k < 3; ++k) values[k] = values[k] + per_y[k] * lanes_down;
      }
    }
    return rows.mask & ~outside;
  }

  glm::ivec3 first;
  glm::ivec3 per_x;
  glm::ivec3 per_y;
};

// A large triangle as one tile sees it.
class TileTriangle {
 public:
  TileTriangle() = default;
  // Pixels are sampled at `sample`, in subpixels from their centre.
  HWY_INLINE TileTriangle(const LargeTriangle& triangle, glm::ivec2 corner, glm::ivec2 sample)
      : depth_per_x_(static_cast<float>(triangle.depth.x)),
        depth_per_y_(static_cast<float>(triangle.depth.y)) {
    const glm::ivec2 first = corner * subpixels + sample;
    const glm::dvec2 in_pixels = glm::dvec2(first) * (1.0 / subpixels);
    first_depth_ = static_cast<float>(triangle.depth.x * in_pixels.x +
                                      triangle.depth.y * in_pixels.y + triangle.depth.z);
    // An edge this far from the tile cannot cross it, so only its sign matters.
    constexpr std::int64_t far_away = 1 << 30;
    for (int k = 0; k < 3; ++k) {
      const EdgeFunction& edge = triangle.edges[k];
      // Pixels are whole multiples of `subpixels` apart, so dropping the low bits changes no sign.
      const std::int64_t value = (edge.at_zero + std::int64_t{edge.per_x} * first.x +
                                  std::int64_t{edge.per_y} * first.y) >>
                                 subpixel_bits;
      edges_.first[k] = static_cast<std::int32_t>(std::clamp(value, -far_away, far_away));
      edges_.per_x[k] = edge.per_x;
      edges_.per_y[k] = edge.per_y;
    }
  }

  // Those of `blocks` that may hold a covered pixel, and those that hold nothing else.
  [[nodiscard]] HWY_INLINE BlockMask touched(BlockMask blocks) const {
    return blocks_inside(blocks, glm::max(edges_.per_x, 0) + glm::max(edges_.per_y, 0));
  }
  [[nodiscard]] HWY_INLINE BlockMask filled(BlockMask blocks) const {
    return blocks_inside(blocks, glm::min(edges_.per_x, 0) + glm::min(edges_.per_y, 0));
  }

  [[nodiscard]] HWY_INLINE BlockMask pixels_in(int block) const {
    const glm::ivec2 offset = block_offset(block);
    const EdgeGrid pixels{edges_.first + edges_.per_x * offset.x + edges_.per_y * offset.y,
                          edges_.per_x, edges_.per_y};
    return pixels.inside(coverage_of(whole_block));
  }

  // Depth over one block.
  struct DepthPlane {
    // For the vector that starts at pixel `i`.
    [[nodiscard]] HWY_INLINE Float at(int i) const {
      return columns_at(i) * per_x + first + rows_at(i) * per_y;
    }
    // Rounding keeps order, so these bound `at` exactly.
    [[nodiscard]] HWY_INLINE float nearest() const {
      return std::max(per_x * last, 0.0F) + first + std::max(per_y * last, 0.0F);
    }
    [[nodiscard]] HWY_INLINE float farthest() const {
      return std::min(per_x * last, 0.0F) + first + std::min(per_y * last, 0.0F);
    }

    // Nearer by more than two ways of finding one triangle's depth can differ. They differ by the
    // rounding of the depth itself, and of its slopes over a tile or along a sliver.
    [[nodiscard]] HWY_INLINE DepthPlane lifted() const {
      constexpr float share_of_depth = 1.0F / (1 << 19);
      constexpr float share_of_pixel = 1.0F / 64;
      const float slope = std::abs(per_x) + std::abs(per_y);
      return {first + (std::abs(first) * share_of_depth + slope * share_of_pixel), per_x, per_y};
    }

    static constexpr float last = block_side - 1;
    float first;
    float per_x;
    float per_y;
  };

  // `depth_in(block).nearest()` for the vector of blocks that starts at `first`.
  [[nodiscard]] HWY_INLINE Float nearest_depths(int first) const {
    const DepthPlane over_blocks{first_depth_, depth_per_x_ * block_side,
                                 depth_per_y_ * block_side};
    return over_blocks.at(first) + std::max(depth_per_x_ * DepthPlane::last, 0.0F) +
           std::max(depth_per_y_ * DepthPlane::last, 0.0F);
  }

  [[nodiscard]] HWY_INLINE DepthPlane depth_in(int block) const {
    const glm::vec2 offset = block_offset(block);
    return {first_depth_ + depth_per_x_ * offset.x + depth_per_y_ * offset.y, depth_per_x_,
            depth_per_y_};
  }

 private:
  // Tests each block at the corner that lies `towards_corner` from its first pixel, for each edge.
  [[nodiscard]] HWY_INLINE BlockMask blocks_inside(BlockMask blocks,
                                                   glm::ivec3 towards_corner) const {
    const EdgeGrid grid{edges_.first + towards_corner * (block_side - 1), edges_.per_x * block_side,
                        edges_.per_y * block_side};
    return grid.inside(coverage_of(blocks));
  }

  EdgeGrid edges_{};
  float depth_per_x_ = 0;
  float depth_per_y_ = 0;
  float first_depth_ = 0;
};

using DepthPlane = TileTriangle::DepthPlane;

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
