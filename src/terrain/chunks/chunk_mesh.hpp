// A chunk's vertices. All chunks have the same number, and the same triangles between them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "terrain/chunks/quadtree.hpp"

namespace daedal::terrain {

std::vector<std::uint32_t> chunk_indices();

// Chunks that one selection gives have exactly the same vertices where they meet.
class ChunkMesh {
 public:
  void build(const Grid& grid, const ChunkShape& shape);

  [[nodiscard]] std::span<const glm::vec3> positions() const { return positions_; }
  [[nodiscard]] std::span<const glm::vec3> normals() const { return normals_; }

 private:
  static constexpr int vertex_count = (chunk_cells + 1) * (chunk_cells + 1);

  glm::vec3& position(glm::ivec2 vertex);
  void grow_edge(const Grid& grid, const ChunkShape& shape, std::size_t side);
  void grow_inside(const Grid& grid, const ChunkShape& shape);

  std::array<glm::vec3, vertex_count> positions_{};
  std::array<glm::vec3, vertex_count> normals_{};
};

}  // namespace daedal::terrain
