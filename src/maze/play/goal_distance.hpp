// How far the walker still has to go.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/flood.hpp"
#include "maze/play/simulation.hpp"

namespace daedal::maze {

class GoalDistance {
 public:
  // In moves; -1 if there is no way. It searches once for each maze of one simulation.
  int of_walker(const Simulation& simulation) {
    if (!flood_ || restarts_ != simulation.restarts()) {
      restarts_ = simulation.restarts();
      flood_.emplace(simulation.maze(), simulation.maze().goals()).spread_everywhere();
      cell_.reset();
    }
    const Cell cell = cell_at(simulation.pose().position);
    if (cell_ != cell) moves_ = moves_from(cell);
    cell_ = cell;
    return moves_;
  }

 private:
  [[nodiscard]] int moves_from(Cell cell) const {
    if (!flood_->has_reached(cell)) return -1;
    int moves = 0;
    for (; const std::optional<Direction> way = flood_->way_back(cell); ++moves) {
      cell = neighbor(cell, *way);
    }
    return moves;
  }

  std::optional<Flood> flood_;
  std::uint64_t restarts_ = 0;
  std::optional<Cell> cell_;
  int moves_ = 0;
};

}  // namespace daedal::maze
