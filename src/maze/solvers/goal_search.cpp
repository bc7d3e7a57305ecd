#include "maze/solvers/goal_search.hpp"

namespace daedal::maze {

GoalSearch::GoalSearch(const Maze& maze) : maze_(&maze), reached_(maze.size()) {
  for (const Cell goal : maze.goals()) {
    low_goal_ = {std::min(low_goal_.x, goal.x), std::min(low_goal_.y, goal.y)};
    high_goal_ = {std::max(high_goal_.x, goal.x), std::max(high_goal_.y, goal.y)};
  }
  // Two for each cell always suffice. In large mazes the stacks grow if they must.
  constexpr std::size_t most_reserved = 1 << 17;
  for (auto& stack : open_) stack.reserve(std::min(2 * cell_count(maze.size()), most_reserved));
}

bool GoalSearch::run(Cell from, Direction facing, Notebook& plan, const Notebook* seen) {
  reached_.clear();
  if (maze_->goals().empty()) return false;
  for (auto& stack : open_) stack.clear();
  open_[0].push_back({from, facing});
  while (std::ranges::any_of(open_, [](const auto& stack) { return !stack.empty(); })) {
    while (open_[0].empty()) std::ranges::rotate(open_, open_.begin() + 1);
    const Arrival arrival = open_[0].back();
    open_[0].pop_back();
    if (reached_.is_visited(arrival.cell)) continue;
    reached_.set(arrival.cell, {CellState::visited, arrival.way});
    if (!maze_->is_goal(arrival.cell)) {
      expand(arrival, seen);
      continue;
    }
    for (Cell cell = arrival.cell; cell != from;) {
      const Direction way = *reached_.at(cell).route;
      cell = neighbor(cell, opposite(way));
      plan.set_route(cell, way);
    }
    return true;
  }
  return false;
}

int GoalSearch::estimate(Cell cell) const {
  return std::abs(cell.x - std::clamp(cell.x, low_goal_.x, high_goal_.x)) +
         std::abs(cell.y - std::clamp(cell.y, low_goal_.y, high_goal_.y));
}

void GoalSearch::expand(const Arrival& arrival, const Notebook* seen) {
  const Cell cell = arrival.cell;
  for (const int quarter_turns : {2, -1, 1, 0}) {  // The last is taken first.
    const Direction way = turned(arrival.way, quarter_turns);
    const Cell next = neighbor(cell, way);
    if (!maze_->contains(next) || reached_.is_visited(next)) continue;
    const bool is_known = seen == nullptr || seen->is_visited(cell) || seen->is_visited(next);
    if (is_known && maze_->has_wall(cell, way)) continue;
    reached_.set_state(next, CellState::frontier);
    open_[1 + estimate(next) - estimate(cell)].push_back({next, way});
  }
}

}  // namespace daedal::maze
