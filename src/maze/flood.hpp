// Breadth-first search through a maze's open walls.
#pragma once

#include <cstdint>
#include <daedal/maze_layout.hpp>
#include <optional>
#include <span>
#include <vector>

namespace daedal::maze {

// Spreads from some cells, one move at a time. It takes a byte a cell, and must not outlive the
// maze.
class Flood {
 public:
  Flood(const Maze& maze, std::span<const Cell> sources);

  // Moves the front on. Where there is nothing new to reach, it stays and this returns false.
  bool spread();
  void spread_everywhere();
  // Spreads until the front holds a goal, which it returns; none if no goal can be reached.
  std::optional<Cell> spread_to_goal();

  // The cells that are `distance()` moves from the nearest source.
  [[nodiscard]] std::span<const Cell> front() const { return front_; }
  [[nodiscard]] int distance() const { return distance_; }
  [[nodiscard]] bool has_reached(Cell cell) const;
  // The first move of a shortest route to a source; none at a source or an unreached cell.
  [[nodiscard]] std::optional<Direction> way_back(Cell cell) const;

 private:
  const Maze* maze_;
  std::vector<std::uint8_t> marks_;
  std::vector<Cell> front_;
  std::vector<Cell> next_front_;
  int distance_ = 0;
};

}  // namespace daedal::maze
