// A* to the nearest of a maze's goals. Unlike `path::Searcher`, it takes any number of goals, and
// walls that are learnt between searches.
#pragma once

#include <array>

#include "maze/solvers/notebook.hpp"

namespace daedal::maze {

// The maze must outlive it. A search costs only the cells that it looks at.
class GoalSearch {
 public:
  explicit GoalSearch(const Maze& maze);

  // Writes a shortest route into `plan`, or returns false if there is none. If `seen` is given,
  // only the walls of its visited cells count. Of equal routes it favours going straight on.
  bool run(Cell from, Direction facing, Notebook& plan, const Notebook* seen = nullptr);

  // In the last search.
  [[nodiscard]] CellState state_of(Cell cell) const { return reached_.at(cell).state; }

 private:
  struct Arrival {
    Cell cell;
    Direction way;
  };

  // The moves to the box around the goals, if there were no walls.
  [[nodiscard]] int estimate(Cell cell) const;
  void expand(const Arrival& arrival, const Notebook* seen);

  const Maze* maze_;
  Cell low_goal_{max_side, max_side};
  Cell high_goal_;
  Notebook reached_;  // Here a route is the way by which a cell was entered.
  // A move adds 0, 1 or 2 to the estimated length, so three stacks serve as the priority queue.
  std::array<std::vector<Arrival>, 3> open_;
};

}  // namespace daedal::maze
