// What the rasteriser's two phases share. The geometry phase fills batches; the tile phase reads
// them, in order, so that threads cannot change the picture.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "frame/snapshot.hpp"
#include "render/cpu/block.hpp"
#include "render/cpu/raster/meshlets.hpp"
#include "render/cpu/shading_context.hpp"
#include "render/cpu/varying_needs.hpp"

namespace daedal::cpu {

// A tile is 8x8 blocks, so a `BlockArray` or `BlockMask` can also hold one entry for each block.
inline constexpr int tile_side = block_side * block_side;

static_assert(tile_side == light_tile_side);
inline std::size_t tiles_across(int pixels) { return (pixels + tile_side - 1) / tile_side; }

// Vertices snap to this fraction of a pixel.
inline constexpr int subpixel_bits = 8;
inline constexpr int subpixels = 1 << subpixel_bits;

// Where a sample lies from its pixel's centre, in subpixels.
inline glm::ivec2 sample_place(int sample, int sample_count) {
  return sample_count == 1 ? glm::ivec2(0) : sample_offsets[sample] * (subpixels / 16);
}

// Triangles are clipped this many pixels from the picture's centre. It keeps an edge function's
// change across a tile within 30 bits.
inline constexpr int guard_band = 12288;

// From the first pixel to the last, both included.
struct PixelRect {
  int left = max_image_side;
  int top = max_image_side;
  int right = -1;
  int bottom = -1;

  [[nodiscard]] bool empty() const { return left > right || top > bottom; }
  [[nodiscard]] PixelRect within(const PixelRect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  void include(const PixelRect& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
};

inline PixelRect pixels_of(Size size) { return {0, 0, size.width - 1, size.height - 1}; }

// Names a primitive of the frame: its batch (from 1), its place in the batch, and whether it has
// planes. Ids rise in the order of submission.
namespace primitive_id {
inline constexpr std::int32_t none = 0;
inline constexpr std::int32_t has_planes = 1;
inline constexpr int batch_shift = 8;
inline constexpr std::size_t max_batches = (std::size_t{1} << (31 - batch_shift)) - 1;

inline std::int32_t first_of_batch(std::size_t batch) {
  return static_cast<std::int32_t>((batch + 1) << batch_shift);
}
inline std::int32_t at_place(std::int32_t first_of_batch, int place) {
  return first_of_batch + 2 * place;
}
inline std::size_t batch_of(std::int32_t id) { return (id >> batch_shift) - 1; }
inline int place_of(std::int32_t id) { return (id >> 1) & (max_meshlet_primitives - 1); }
}  // namespace primitive_id

struct RasterDraw;

// Each varying divided by w, and 1/w, as linear functions of the pixel.
struct VaryingPlanes {
  static constexpr int inverse_w = varying::count;
  using Row = std::array<float, inverse_w + 1>;

  Row at_origin;
  Row per_x;
  Row per_y;
  glm::ivec2 origin;  // A pixel near the triangle, which keeps the numbers precise.
  const RasterDraw* draw;
  bool flat;  // See `SurfacePoints::flat`. Those varyings are then constants, not divided by w.
};

// Not negative on the triangle's side of an edge. The fill rule is included. It counts subpixels
// from the first pixel's centre.
struct EdgeFunction {
  std::int64_t at_zero;
  std::int32_t per_x;
  std::int32_t per_y;
};

// A triangle that tiles rasterise block by block.
struct LargeTriangle {
  PixelRect bounds;
  std::array<EdgeFunction, 3> edges;
  glm::dvec3 depth;             // Per x, per y, and at pixel (0, 0).
  const VaryingPlanes* planes;  // Null where only depth is drawn.
  std::int32_t id;
};

// Smaller triangles, if opaque, are rasterised in the geometry phase, many at once, and leave
// fragments: a depth and a packed place each.
namespace fragment {
inline constexpr int max_triangle_side = 8;
inline constexpr int coordinate_bits = 12;  // The low bits of x, then of y; then the triangle.
inline constexpr int coordinate_mask = (1 << coordinate_bits) - 1;
// A meshlet no larger than this cannot have fragments in two tiles that share those low bits.
inline constexpr int max_meshlet_side = coordinate_mask - 2 * tile_side;
inline constexpr int max_count = max_meshlet_primitives * max_triangle_side * max_triangle_side;
}  // namespace fragment

// An opaque triangle that is too large for fragments, but too small to repay planes. It is set up
// with the small ones, and shaded like them. Its numbers count from its box's first pixel.
struct MediumTriangle {
  static constexpr int max_side = 32;
  static constexpr int max_side_for_depth = 64;

  // One term of its three edge functions, and of its depth.
  struct Terms {
    glm::ivec3 edges;
    float depth;
  };

  PixelRect bounds;
  Terms first;
  Terms per_x;
  Terms per_y;
};

// What the geometry phase makes of a batch's small and medium triangles, at one of each pixel's
// samples.
struct Fragments {
  const std::int32_t* places;
  const std::int32_t* depths;  // Bits of floats.
  const MediumTriangle* triangles;
  const std::uint8_t* triangle_places;  // In the batch.
  int count;
  int triangle_count;
  float nearest;
};

struct RasterDraw {
  const Draw* draw;
  const MeshletSet* meshlets;
  VertexArrays vertices;     // The set's own, or the same in the draw's pose.
  const DrawEffect* effect;  // If its surface has one.
  VaryingNeeds needs;
  std::int32_t first_id;  // The ids of its primitives lie between these, both included.
  std::int32_t last_id;
  glm::mat4 mesh_to_clip;
  // For culling meshlets, in the mesh's own space: the frustum's planes, positive inside and of
  // unit slope, and the eye, which is zero if back faces show.
  std::array<glm::vec4, 5> frustum;
  glm::vec4 eye;
};

// One meshlet of one draw.
struct Batch {
  const RasterDraw* draw = nullptr;
  const Meshlet* meshlet = nullptr;
  const Corners* corners = nullptr;  // The meshlet's, as is this:
  std::uint32_t first_vertex = 0;

  // What the geometry phase makes of it.
  PixelRect bounds{};
  std::span<const LargeTriangle> triangles{};
  const VaryingPlanes* const* planes = nullptr;  // By place in the batch, for ids that have them.
  const Fragments* fragments = nullptr;          // For each sample, if there are any.
};

// A batch that reaches into a row of tiles.
struct RowEntry {
  [[nodiscard]] bool reaches(const PixelRect& area) const {
    return left <= area.right && right >= area.left;
  }

  std::uint32_t batch;
  std::int16_t left;
  std::int16_t right;
};

// A guide's draw as it was before.
struct PreviousDraw {
  const glm::vec4* positions;  // As its `VertexArrays` has them now.
  glm::mat4 to_place;          // From those to (x w, y w, 0, w) in pixels.
};

// One view, on its way through the rasteriser.
struct RasterFrame {
  [[nodiscard]] const ViewSnapshot& view() const { return *shading.view; }
  [[nodiscard]] const Batch& batch_of(std::int32_t id) const {
    return batches[primitive_id::batch_of(id)];
  }
  [[nodiscard]] bool is_depth_only(const RasterDraw& draw) const {
    return view().kind == ViewKind::shadow && !draw.draw->surface->has(feature::cutout);
  }
  // How many of a `LightBlock`'s are painted.
  [[nodiscard]] int channels() const {
    if (post != nullptr) return channel::count;
    return view().transparent ? channel::alpha + 1 : channel::alpha;
  }
  // The pixels of the tile whose top left pixel is `corner`.
  [[nodiscard]] PixelRect tile_at(glm::ivec2 corner) const {
    return pixels_of(size).within(
        {corner.x, corner.y, corner.x + tile_side - 1, corner.y + tile_side - 1});
  }

  ShadingContext shading;
  Size size;
  std::span<const Instance> instances;
  std::span<const RasterDraw> draws;  // Opaque, refracting, blended.
  std::span<Batch> batches;           // Of each draw in turn; every draw has one.
  std::size_t opaque_batch_count = 0;
  // For occluders, in place of a shadow layer: one for each block, in rows.
  std::span<float> farthest_depths{};
  // It takes the blocks of a picture with post effects, and of its guide.
  class PostChain* post = nullptr;
  bool writes_target = true;                       // With post effects, only for glass to show.
  std::span<const PreviousDraw> previous_draws{};  // For each of a guide's.
};

}  // namespace daedal::cpu
