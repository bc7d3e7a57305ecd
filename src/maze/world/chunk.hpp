// Rectangles of cells, and the squares of them that are built and shown as one.
#pragma once

#include <algorithm>

#include "maze/grid.hpp"

namespace daedal::maze {

// From `first` to `last`, both included.
struct Area {
  Cell first;
  Cell last;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
  }
};

inline constexpr int chunk_side = 4;

// A chunk is named by its south-west cell. The ring of cells just outside the maze, which holds
// the outer faces, belongs to the chunks along the edge.
inline Cell chunk_of(Cell cell, Size maze) {
  return {std::clamp(cell.x, 0, maze.width - 1) / chunk_side * chunk_side,
          std::clamp(cell.y, 0, maze.height - 1) / chunk_side * chunk_side};
}

// The cells of the chunks from `first` to `last`.
inline Area cells_of(Cell first, Cell last, Size maze) {
  const auto low = [](int chunk) { return chunk == 0 ? -1 : chunk; };
  const auto high = [](int chunk, int side) {
    return chunk + chunk_side >= side ? side : chunk + chunk_side - 1;
  };
  return {{low(first.x), low(first.y)}, {high(last.x, maze.width), high(last.y, maze.height)}};
}

}  // namespace daedal::maze
