#include "terrain/chunks/relief.hpp"

#include "terrain/look/detail.hpp"
#include "toolkit/painting.hpp"

namespace daedal::terrain {
namespace {

// The mean over a square of cells, which is the rise between its opposite edges.
glm::vec2 mean_gradient(const Grid& grid, glm::ivec2 corner, int side) {
  constexpr int most_pieces = 4;
  const int pieces = std::min(side, most_pieces);
  const glm::ivec2 low = glm::max(glm::min(corner, grid.last() - side), 0);
  const glm::ivec2 high = grid.clamped(low + side);
  glm::vec2 rise(0.0F);
  for (int piece = 0; piece <= pieces; ++piece) {
    const glm::ivec2 at = low + side / pieces * piece;
    rise += glm::vec2(grid.height({high.x, at.y}) - grid.height({low.x, at.y}),
                      grid.height({at.x, high.y}) - grid.height({at.x, low.y})) *
            (piece % pieces == 0 ? 0.5F : 1.0F);
  }
  return rise / (glm::vec2(high - low) * grid.spacing() * float(pieces));
}

// The mean slope up from a cell to those around it at this distance. Near the heightmap's edge it
// looks less far, so that an even hillside still gives 0.
float hollowness(const Grid& grid, glm::ivec2 cell, float height, int radius) {
  const glm::ivec2 reach = glm::clamp(glm::min(cell, grid.last() - 1 - cell), 0, radius);
  const float around = grid.height(cell - reach) + grid.height(cell + reach + 1) +
                       grid.height(cell + glm::ivec2(-reach.x, reach.y + 1)) +
                       grid.height(cell + glm::ivec2(reach.x + 1, -reach.y));
  return (around / 4 - height) / (float(radius) * glm::length(grid.spacing()));
}

}  // namespace

void paint_relief(const Grid& grid, Place place, Image& image) {
  const int stride = relief_stride(place);
  const Size size{grid.last().x + 1, grid.last().y + 1};
  const int narrow = detail_stride(size);
  // What is narrower than a texel averages out.
  const float gully_strength = 2 * std::min(float(narrow) / float(stride), 1.0F);
  const glm::vec2 periods_per_cell = grid.spacing() / detail_period(grid.spacing(), size);
  for (int y = 0; y < relief_size.height; ++y) {
    for (int x = 0; x < relief_size.width; ++x) {
      const glm::ivec2 corner = place.first_sample() + (glm::ivec2(x, y) - relief_border) * stride;
      const glm::vec3 normal = normal_of(mean_gradient(grid, corner, stride));
      const glm::ivec2 middle = glm::clamp(corner + stride / 2, glm::ivec2(0), grid.last() - 1);
      const Cell cell = grid.cell_at(middle, 1);
      const float height =
          (cell.north_west + cell.north_east + cell.south_west + cell.south_east) / 4;
      const float gully = hollowness(grid, middle, height, narrow) * gully_strength +
                          hollowness(grid, middle, height, 5 * narrow) / 2;
      const float patchiness = broad_patchiness_at(glm::vec2(middle) * periods_per_cell);
      image.at(x, y) =
          toolkit::to_pixel(0.5F + glm::vec3(normal.x / 2, normal.z / 2, gully), patchiness);
    }
  }
}

}  // namespace daedal::terrain
