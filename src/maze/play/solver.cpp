// The strategies by which the autopilot chooses its way.
#include "maze/play/solver.hpp"

#include <algorithm>
#include <array>
#include <daedal/maze.hpp>
#include <vector>

#include "maze/flood.hpp"
#include "maze/grid.hpp"
#include "maze/names.hpp"

namespace daedal::maze {
namespace {

// Depth first, backtracking at dead ends.
class Explorer final : public Solver {
 public:
  Explorer(const Maze& maze, std::uint64_t seed)
      : maze_(&maze), random_(seed), last_visits_(cell_count(maze.size())) {
    trail_.reserve(cell_count(maze.size()));
  }

  void forget() override {
    trail_.clear();
    if (++round_ != 0) return;
    std::ranges::fill(last_visits_, 0);
    round_ = 1;
  }

  std::optional<Direction> next_move(Cell cell, Direction facing) override {
    last_visits_[cell_index(maze_->size(), cell)] = round_;
    if (const std::optional<Direction> way = choose_new_way(cell, facing)) {
      trail_.push_back(*way);
      return way;
    }
    if (trail_.empty()) return std::nullopt;
    const Direction back = opposite(trail_.back());
    trail_.pop_back();
    return back;
  }

 private:
  [[nodiscard]] bool leads_somewhere_new(Cell cell, Direction way) const {
    return !maze_->has_wall(cell, way) &&
           last_visits_[cell_index(maze_->size(), neighbor(cell, way))] != round_;
  }

  // Given a choice it goes straight on half the time, and else takes one of the turnings.
  std::optional<Direction> choose_new_way(Cell cell, Direction facing) {
    std::array<Direction, 3> turnings{};
    std::uint32_t count = 0;
    for (const int quarter_turns : {1, 2, 3}) {
      const Direction way = turned(facing, quarter_turns);
      if (leads_somewhere_new(cell, way)) turnings[count++] = way;
    }
    if (leads_somewhere_new(cell, facing) && (count == 0 || random_.below(2) == 0)) return facing;
    if (count == 0) return std::nullopt;
    return turnings[random_.below(count)];
  }

  const Maze* maze_;
  Random random_;
  // A cell is visited if it holds the current round, so that forgetting need not touch them all.
  std::vector<std::uint8_t> last_visits_;
  std::uint8_t round_ = 1;
  std::vector<Direction> trail_;  // The stack: the moves that led here.
};

// Along a shortest route to a goal. Where there is none, it explores.
class ShortestRoute final : public Solver {
 public:
  ShortestRoute(const Maze& maze, std::uint64_t seed)
      : from_goals_(maze, maze.goals()), explorer_(maze, seed) {
    from_goals_.spread_everywhere();
  }

  void forget() override { explorer_.forget(); }

  std::optional<Direction> next_move(Cell cell, Direction facing) override {
    const std::optional<Direction> way = from_goals_.way_back(cell);
    return way ? way : explorer_.next_move(cell, facing);
  }

 private:
  Flood from_goals_;
  Explorer explorer_;
};

template <typename T>
std::unique_ptr<Solver> make(const Maze& maze, std::uint64_t seed) {
  return std::make_unique<T>(maze, seed);
}

struct NamedSolver {
  std::string_view name;
  MakeSolver make;
};

constexpr std::array solvers{NamedSolver{"explore", make<Explorer>},
                             NamedSolver{"shortest", make<ShortestRoute>}};

}  // namespace

std::vector<std::string> solver_names() { return names_in(solvers); }

MakeSolver find_solver(std::string_view name) {
  return solvers[find_by_name(solvers, name, "solver")].make;
}

}  // namespace daedal::maze
