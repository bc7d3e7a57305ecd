// The solver that goes depth first, backtracking at dead ends. The others fall back on it.
#pragma once

#include "maze/solvers/notebook.hpp"

namespace daedal::maze {

// Its route is the way back to where it began.
class Explorer final : public Solver {
 public:
  Explorer(const Maze& maze, std::uint64_t seed)
      : maze_(&maze), random_(seed), notes_(maze.size()) {}

  std::optional<Direction> next_move(Cell cell, Direction facing) override;
  void forget() override { notes_.clear(); }
  [[nodiscard]] CellNote note(Cell cell) const override { return notes_.at(cell); }

 private:
  [[nodiscard]] bool leads_somewhere_new(Cell cell, Direction way) const;
  std::optional<Direction> choose_new_way(Cell cell, Direction facing);
  [[nodiscard]] std::optional<Direction> way_back(Cell cell) const;

  const Maze* maze_;
  Random random_;
  Notebook notes_;
};

}  // namespace daedal::maze
