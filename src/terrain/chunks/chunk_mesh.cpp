#include "terrain/chunks/chunk_mesh.hpp"

namespace daedal::terrain {
namespace {

std::uint32_t number_of_vertex(glm::ivec2 vertex) {
  return vertex.y * (chunk_cells + 1) + vertex.x;
}

// Moves a true height back towards the parent's.
void hold_back(float& height, float parents, int growth) {
  height += (parents - height) * (float(full_growth - growth) / full_growth);
}

}  // namespace

// In squares of 8x8 cells, which suit both a vertex cache and `native`'s meshlets.
std::vector<std::uint32_t> chunk_indices() {
  constexpr int square = 8;
  constexpr int squares = chunk_cells / square;
  std::vector<std::uint32_t> indices;
  for (int number = 0; number < chunk_cells * chunk_cells; ++number) {
    const int outer = number / (square * square);
    const glm::ivec2 cell = glm::ivec2(outer % squares, outer / squares) * square +
                            glm::ivec2(number % square, number / square % square);
    const std::uint32_t north_west = number_of_vertex(cell);
    const std::uint32_t south_east = number_of_vertex(cell + 1);
    const std::uint32_t north_east = north_west + 1;
    const std::uint32_t south_west = south_east - 1;
    const bool main = Cell::has_main_diagonal(cell);
    indices.insert(indices.end(), {north_west, south_west, main ? south_east : north_east,
                                   south_east, north_east, main ? north_west : south_west});
  }
  return indices;
}

glm::vec3& ChunkMesh::position(glm::ivec2 vertex) { return positions_[number_of_vertex(vertex)]; }

// Vertices beyond the heightmap's edge land on it, where their triangles have no area.
void ChunkMesh::build(const Grid& grid, const ChunkShape& shape) {
  for (int number = 0; number < vertex_count; ++number) {
    const glm::ivec2 vertex(number % (chunk_cells + 1), number / (chunk_cells + 1));
    const glm::ivec2 sample = shape.place.first_sample() + vertex * shape.place.stride();
    positions_[number] = grid.position(sample);
    normals_[number] = normal_of(grid.gradient(sample));
  }
  for (std::size_t side = 0; side < sides.size(); ++side) grow_edge(grid, shape, side);
  if (shape.growth < full_growth) grow_inside(grid, shape);
}

// Against a coarser chunk, every other vertex does what that chunk's does, and those between fall
// on a neighbour. No vertex is left in the middle of an edge, where rounding would open pinholes.
void ChunkMesh::grow_edge(const Grid& grid, const ChunkShape& shape, std::size_t side) {
  const ChunkShape::Edge edge = shape.edges[side];
  const glm::ivec2 start = glm::max(sides[side], 0) * chunk_cells;
  const int axis = sides[side].x == 0 ? 0 : 1;
  const glm::ivec2 along(1 - axis, axis);
  const int step = edge.meets_coarser ? 2 : 1;
  for (int offset = 0; offset < chunk_cells; offset += 2 * step) {
    const glm::ivec2 from = start + along * offset;
    const glm::ivec2 sample = shape.place.first_sample() + from * shape.place.stride();
    const float middle = grid.middle_of(sample, step * shape.place.stride())[axis];
    hold_back(position(from + along * step).y,
              glm::mix(position(from).y, position(from + along * (2 * step)).y, middle),
              edge.growth);
  }
  if (!edge.meets_coarser) return;
  for (int offset = 1; offset < chunk_cells; offset += 2) {
    position(start + along * offset) = position(start + along * (offset - 1));
  }
}

void ChunkMesh::grow_inside(const Grid& grid, const ChunkShape& shape) {
  constexpr int parent_cells = chunk_cells / 2;
  for (int number = 0; number < parent_cells * parent_cells; ++number) {
    const glm::ivec2 at(number % parent_cells, number / parent_cells);
    const glm::ivec2 corner = 2 * at;
    const Cell cell{position(corner).y, position(corner + glm::ivec2(2, 0)).y,
                    position(corner + glm::ivec2(0, 2)).y, position(corner + 2).y};
    const glm::vec2 middle = grid.middle_of(
        shape.place.first_sample() + corner * shape.place.stride(), shape.place.stride());
    const auto grow = [&](glm::ivec2 offset) {
      hold_back(position(corner + offset).y, cell.height_at(at, middle * glm::vec2(offset)),
                shape.growth);
    };
    grow({1, 1});
    if (at.y > 0) grow({1, 0});
    if (at.x > 0) grow({0, 1});
  }
}

}  // namespace daedal::terrain
