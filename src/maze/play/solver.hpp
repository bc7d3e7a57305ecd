// The strategies by which the autopilot chooses its way.
#pragma once

#include <cstdint>
#include <daedal/maze_layout.hpp>
#include <memory>
#include <optional>
#include <string_view>

namespace daedal::maze {

// Chooses moves in one maze, which must outlive it. Only making one may allocate or cost the
// maze's size.
class Solver {
 public:
  virtual ~Solver() = default;

  // Forgets where it has been. The next move may start anywhere.
  virtual void forget() = 0;
  // An open way out of `cell`, which the walker then takes; none if there is nothing left to try.
  virtual std::optional<Direction> next_move(Cell cell, Direction facing) = 0;
};

using MakeSolver = std::unique_ptr<Solver> (*)(const Maze& maze, std::uint64_t seed);

// By one of `solver_names()`; empty is the first. Throws for any other name.
MakeSolver find_solver(std::string_view name);

}  // namespace daedal::maze
