// Where a micromouse can stand: in the middle of a cell or of an open side, facing one of 8 ways.
#pragma once

#include <array>
#include <daedal/maze_layout.hpp>

namespace daedal::micromouse {

using maze::Cell;
using maze::Direction;
using maze::Maze;

// The default is the start: the south-west cell, facing north.
struct Stance {
  // Half cells from the maze's south-west corner. Both odd is the middle of a cell, and both even
  // is a post.
  int x = 1;
  int y = 1;
  int heading = 0;  // Eighths of a turn clockwise from north.

  // A side counts to the cell north or east of it.
  [[nodiscard]] Cell cell() const { return {x / 2, y / 2}; }

  [[nodiscard]] Stance turned(int eighths) const { return {x, y, (heading + eighths) & 7}; }

  [[nodiscard]] Stance ahead(int half_steps) const {
    constexpr std::array eastwards{0, 1, 1, 1, 0, -1, -1, -1};
    return {x + eastwards[heading] * half_steps, y + eastwards[turned(2).heading] * half_steps,
            heading};
  }

  bool operator==(const Stance&) const = default;
};

// Whether a post or a wall stands there.
inline bool is_blocked(const Maze& maze, const Stance& place) {
  const bool between_columns = place.x % 2 == 0;
  const bool between_rows = place.y % 2 == 0;
  if (between_columns == between_rows) return between_columns;
  return maze.has_wall(place.cell(), between_columns ? Direction::west : Direction::south);
}

// How many of `wanted` half steps straight ahead are free.
inline int free_half_steps(const Maze& maze, const Stance& from, int wanted) {
  int steps = 0;
  while (steps < wanted && !is_blocked(maze, from.ahead(steps + 1))) ++steps;
  return steps;
}

// What one command did to the mouse.
struct Motion {
  enum class Kind { drive, crash, turn, reset };

  Kind kind = Kind::drive;
  Stance from{};
  Stance to{};  // After a crash, the last free place.
};

}  // namespace daedal::micromouse
