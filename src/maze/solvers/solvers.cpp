// The built-in solvers, and their names.
#include <array>

#include "maze/flood.hpp"
#include "maze/names.hpp"
#include "maze/solvers/explorer.hpp"
#include "maze/solvers/goal_search.hpp"

namespace daedal::maze {
namespace {

// Breadth first from the goals, until that reaches the walker.
class ShortestRoute final : public Solver {
 public:
  explicit ShortestRoute(const Maze& maze) : from_goals_(maze, maze.goals()), notes_(maze.size()) {}

  std::optional<Direction> next_move(Cell cell, Direction /*facing*/) override {
    if (!notes_.at(cell).route) plan(cell);
    return notes_.at(cell).route;
  }

  // The flood holds wherever the walker is put.
  void forget() override { notes_.clear(); }

  [[nodiscard]] CellNote note(Cell cell) const override {
    CellNote note = notes_.at(cell);
    const bool is_behind_front = note.state == CellState::unknown && from_goals_.has_reached(cell);
    if (is_behind_front) note.state = CellState::visited;
    return note;
  }

 private:
  void plan(Cell cell) {
    while (!from_goals_.has_reached(cell)) {
      if (!from_goals_.spread()) return;
    }
    for (const Cell edge : from_goals_.front()) notes_.set_state(edge, CellState::frontier);
    while (const std::optional<Direction> way = from_goals_.way_back(cell)) {
      notes_.set_route(cell, way);
      cell = neighbor(cell, *way);
    }
  }

  Flood from_goals_;
  Notebook notes_;
};

// A* from the walker.
class AStar final : public Solver {
 public:
  explicit AStar(const Maze& maze) : search_(maze), plan_(maze.size()) {}

  std::optional<Direction> next_move(Cell cell, Direction facing) override {
    if (!plan_.at(cell).route) search_.run(cell, facing, plan_);
    return plan_.at(cell).route;
  }

  void forget() override { plan_.clear(); }

  [[nodiscard]] CellNote note(Cell cell) const override {
    return {search_.state_of(cell), plan_.at(cell).route};
  }

 private:
  GoalSearch search_;
  Notebook plan_;
};

// Keeps its left hand on the wall. Each move has just one move before it, so a walk that goes round
// in circles comes back to its very first.
class WallFollower final : public Solver {
 public:
  explicit WallFollower(const Maze& maze) : maze_(&maze), notes_(maze.size()) {}

  std::optional<Direction> next_move(Cell cell, Direction facing) override {
    notes_.visit(*maze_, cell);
    for (const int quarter_turns : {-1, 0, 1, 2}) {
      const Direction way = turned(facing, quarter_turns);
      if (maze_->has_wall(cell, way)) continue;
      if (first_move_ == std::pair(cell, way)) break;
      if (!first_move_) first_move_ = {cell, way};
      return notes_.extend_route(cell, way);
    }
    return std::nullopt;
  }

  void forget() override {
    notes_.clear();
    first_move_.reset();
  }

  [[nodiscard]] CellNote note(Cell cell) const override { return notes_.at(cell); }

 private:
  const Maze* maze_;
  Notebook notes_;
  std::optional<std::pair<Cell, Direction>> first_move_;
};

// A micromouse's way: it takes unseen walls to be open, and heads for the goal by a shortest route.
// That route holds until a wall turns up on it, and a new one needs no flood of the whole maze.
class FloodFill final : public Solver {
 public:
  explicit FloodFill(const Maze& maze) : maze_(&maze), search_(maze), notes_(maze.size()) {}

  std::optional<Direction> next_move(Cell cell, Direction facing) override {
    notes_.visit(*maze_, cell);
    if (last_cell_) notes_.set_route(*last_cell_, std::nullopt);
    last_cell_ = cell;
    const std::optional<Direction> planned = notes_.at(cell).route;
    if (!planned || maze_->has_wall(cell, *planned)) {
      notes_.erase_route(cell);
      search_.run(cell, facing, notes_, &notes_);
    }
    return notes_.at(cell).route;
  }

  void forget() override { notes_.clear(); }

  [[nodiscard]] CellNote note(Cell cell) const override { return notes_.at(cell); }

 private:
  const Maze* maze_;
  GoalSearch search_;
  Notebook notes_;  // Its route is the plan from here on.
  std::optional<Cell> last_cell_;
};

// Once `First` has given up, it explores.
template <typename First>
class OrExplore final : public Solver {
 public:
  OrExplore(const Maze& maze, std::uint64_t seed) : first_(maze), explorer_(maze, seed) {}

  std::optional<Direction> next_move(Cell cell, Direction facing) override {
    if (!is_exploring_) {
      if (const std::optional<Direction> way = first_.next_move(cell, facing)) return way;
      is_exploring_ = true;
    }
    return explorer_.next_move(cell, facing);
  }

  void forget() override {
    first_.forget();
    explorer_.forget();
    is_exploring_ = false;
  }

  [[nodiscard]] CellNote note(Cell cell) const override {
    return is_exploring_ ? explorer_.note(cell) : first_.note(cell);
  }

 private:
  First first_;
  Explorer explorer_;
  bool is_exploring_ = false;
};

template <typename T>
std::unique_ptr<Solver> make(const Maze& maze, std::uint64_t seed) {
  return std::make_unique<T>(maze, seed);
}

struct NamedSolver {
  std::string_view name;
  std::unique_ptr<Solver> (*make)(const Maze& maze, std::uint64_t seed);
};

constexpr std::array solvers{NamedSolver{"explore", make<Explorer>},
                             NamedSolver{"shortest", make<OrExplore<ShortestRoute>>},
                             NamedSolver{"astar", make<OrExplore<AStar>>},
                             NamedSolver{"wall-follower", make<OrExplore<WallFollower>>},
                             NamedSolver{"flood-fill", make<OrExplore<FloodFill>>}};

}  // namespace

std::vector<std::string> solver_names() { return names_in(solvers); }

SolverFactory find_solver(std::string_view name) {
  return solvers[find_by_name(solvers, name, "solver")].make;
}

}  // namespace daedal::maze
