// A mesh for each kind of cell, from which any maze can be put together.
#pragma once

#include <array>
#include <vector>

#include "maze/world/architecture.hpp"

namespace daedal::maze {

class CellKit {
 public:
  // With its floor and roof, relative to its south-west corner.
  struct Piece {
    Mesh mesh;
    std::vector<Material> materials;
  };

  CellKit(Engine& engine, Look look, const Furnishings& furnishings);

  // For a cell of the maze, or of the ring just outside it.
  [[nodiscard]] const Piece& piece_for(const Maze& maze, Cell cell) const {
    return pieces_.at(kind_of(maze, cell));
  }

 private:
  // Inside, each set of walls with no mark, the start's or a goal's. Then the ring's, row by row.
  static constexpr std::size_t wall_sets = 16;
  static constexpr std::size_t inner_kinds = 3 * wall_sets;
  static std::size_t kind_of(const Maze& maze, Cell cell);

  toolkit::OwnedResources owned_;
  std::array<Piece, inner_kinds + 9> pieces_;
};

}  // namespace daedal::maze
