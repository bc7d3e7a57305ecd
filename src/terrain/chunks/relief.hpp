// A node's relief map: the lie of the land at full resolution, whatever triangles are drawn.
#pragma once

#include <daedal/image.hpp>

#include "terrain/chunks/quadtree.hpp"

namespace daedal::terrain {

// Texels across the node, and beyond each edge. With that border, neighbours agree down to the
// last mip level that `ground.glsl` reads.
inline constexpr int relief_texels = chunk_cells << finest_relief_level;
inline constexpr int relief_border = 4;
inline constexpr Size relief_size{relief_texels + 2 * relief_border,
                                  relief_texels + 2 * relief_border};

// How many of the heightmap's cells a texel is wide.
inline int relief_stride(Place place) {
  return 1 << std::max(place.level - finest_relief_level, 0);
}

// Red and green are the normal's x and z. Blue is above a half in gullies and below on crests.
// Alpha is `broad_patchiness_at`.
void paint_relief(const Grid& grid, Place place, Image& image);

}  // namespace daedal::terrain
