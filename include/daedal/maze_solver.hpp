// The strategies by which the maze's autopilot finds its way: the built-in ones, and your own.
// Link `daedal::maze`.
#pragma once

#include <cstdint>
#include <daedal/maze_layout.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::maze {

/// How far a solver has got with a cell.
enum class CellState : std::uint8_t {
  unknown,   ///< It has not come near.
  frontier,  ///< It knows a way there, and has not tried it.
  visited,   ///< It has been there, or has searched it.
};

/// What the sky camera shows of one cell.
struct CellNote {
  CellState state = CellState::unknown;
  /// The way by which the solver's route leaves the cell, if that passes through it.
  std::optional<Direction> route{};
};

/// Chooses the walker's moves in one maze.
class Solver {
 public:
  virtual ~Solver() = default;

  /// An open way out of `cell`, which the walker then takes; or none, to give up. It is never asked
  /// in a goal. A game waits a second after none, calls `forget`, and asks again.
  virtual std::optional<Direction> next_move(Cell cell, Direction facing) = 0;
  /// Drops what it has learnt. The next move may start anywhere.
  virtual void forget() {}
  /// For a cell in the maze. The answer may change only in the two calls above.
  [[nodiscard]] virtual CellNote note(Cell /*cell*/) const { return {}; }
};

/// Makes a solver for a maze, which outlives its use. `seed` is for its random choices.
using SolverFactory = std::function<std::unique_ptr<Solver>(const Maze& maze, std::uint64_t seed)>;

/// The names of the built-in solvers, the default first.
std::vector<std::string> solver_names();
/// The built-in solver of this name; empty is the first. Throws for any other name.
SolverFactory find_solver(std::string_view name);

}  // namespace daedal::maze
