// The game's rules, with nothing to draw: the walker, its autopilot, and one maze after another.
#pragma once

#include <cstdint>
#include <daedal/maze.hpp>
#include <memory>
#include <optional>

#include "maze/generator.hpp"
#include "maze/play/move.hpp"
#include "maze/play/trail.hpp"

namespace daedal::maze {

class Simulation {
 public:
  explicit Simulation(const GameDesc& desc);
  Simulation(const Simulation&) = delete;  // The solver points to the maze.
  Simulation& operator=(const Simulation&) = delete;

  // `input` steers the walker while the autopilot is off.
  void advance(double seconds, const Input& input = {});
  // Switching it on puts the walker in the middle of its cell.
  void set_autopilot(bool on);
  // Generates the next maze, or restarts a given one.
  void begin_next_maze();

  [[nodiscard]] const Maze& maze() const { return current_.maze; }
  [[nodiscard]] const Pose& pose() const { return pose_; }
  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] const Solver& solver() const { return *solver_; }
  // It grows whenever the solver's notes may have changed.
  [[nodiscard]] std::uint64_t solver_changes() const { return solver_changes_; }
  [[nodiscard]] bool autopilot() const { return autopilot_; }
  [[nodiscard]] int shortest_path() const { return current_.shortest_path; }
  [[nodiscard]] std::uint64_t solved() const { return solved_; }
  // How often the walker has been put back at a start.
  [[nodiscard]] std::uint64_t restarts() const { return restarts_; }
  // What the current maze was generated from; for a given maze, the game's seed.
  [[nodiscard]] std::uint64_t maze_seed() const { return is_given_ ? seed_ : seed_ + restarts_; }
  [[nodiscard]] std::uint64_t theme_changes() const { return theme_changes_; }
  // Whether the walker is standing out the second before the theme changes.
  [[nodiscard]] bool is_waiting() const {
    return activity_ == Activity::celebrating || activity_ == Activity::stumped;
  }
  // Since the walker reached a goal; 0 if it has not.
  [[nodiscard]] double seconds_at_goal() const;

 private:
  enum class Activity {
    moving,       // The autopilot is making `move_`.
    stumped,      // The autopilot has nothing left to explore, and waits a moment.
    celebrating,  // A goal is reached, and the next maze is about to begin.
    steered,      // The user walks.
  };

  Duration whole_microseconds(double seconds);
  void enter_maze();
  void stand_at(Cell cell, Direction facing);
  std::optional<Direction> ask_solver(Cell cell, Direction facing);
  void begin(Activity activity);
  [[nodiscard]] Duration activity_duration() const;
  void finish_activity();
  // Brings the trail up to this far into the activity.
  void extend_trail(Duration elapsed);

  std::uint64_t seed_;
  bool is_given_;
  SolverFactory make_solver_;
  MeasuredMaze current_;
  std::unique_ptr<Solver> solver_;
  std::uint64_t solver_changes_ = 0;

  bool autopilot_ = true;
  Pose pose_;
  Activity activity_ = Activity::moving;
  Move move_;
  Trail trail_;
  Duration clock_{};       // Since the game began.
  Duration elapsed_{};     // Of the activity.
  double leftover_ = 0.0;  // Microseconds that rounding has kept back.

  std::uint64_t solved_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t theme_changes_ = 0;
};

}  // namespace daedal::maze
