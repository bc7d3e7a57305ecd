// Mazes that the tests share.
#pragma once

#include <daedal/maze.hpp>
#include <ostream>

#include "maze/grid.hpp"
#include "support/support.hpp"

namespace daedal::maze {

// GoogleTest finds these by name.
inline void PrintTo(Cell cell, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << '(' << cell.x << ", " << cell.y << ')';
}
inline void PrintTo(const Maze& maze, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << '\n' << maze.encode();
}

inline Cell random_cell(Size size, Random& random) {
  const auto x = static_cast<int>(random.below(size.width));
  return {x, static_cast<int>(random.below(size.height))};
}

// Each inner wall is open with this chance, which gives loops, halls and sealed cells.
inline Maze random_maze(Size size, std::uint32_t percent_open, std::uint64_t seed) {
  Random random(seed);
  Maze maze(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      for (const Direction side : {Direction::north, Direction::east}) {
        if (!maze.contains(neighbor({x, y}, side))) continue;
        maze.set_wall({x, y}, side, random.below(100) >= percent_open);
      }
    }
  }
  maze.set_start(random_cell(size, random));
  return maze;
}

// Moves from the start to each cell, by `cell_index`, or -1. It shares nothing with `Flood`.
inline std::vector<int> distances_from_start(const Maze& maze) {
  std::vector<int> distances(cell_count(maze.size()), -1);
  distances[cell_index(maze.size(), maze.start())] = 0;
  std::vector<Cell> queue{maze.start()};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Cell cell = queue[i];
    for (const Direction way : all_directions) {
      if (maze.has_wall(cell, way)) continue;
      int& distance = distances[cell_index(maze.size(), neighbor(cell, way))];
      if (distance >= 0) continue;
      distance = distances[cell_index(maze.size(), cell)] + 1;
      queue.push_back(neighbor(cell, way));
    }
  }
  return distances;
}

inline Input pressing(Key key) {
  Input input;
  input.pressed.set(key);
  return input;
}

inline Input holding(Key key) {
  Input input;
  input.held.set(key);
  return input;
}

}  // namespace daedal::maze
