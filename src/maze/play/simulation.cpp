// The game's rules, with nothing to draw: the walker, its autopilot, and one maze after another.
#include "maze/play/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "maze/fail.hpp"
#include "maze/play/walking.hpp"

namespace daedal::maze {
namespace {

constexpr Duration wait_time = std::chrono::seconds(1);

// A maze opens on its longest view, not on a wall.
Direction longest_view(const Maze& maze, Cell from) {
  return std::ranges::max(all_directions, {}, [&](Direction way) {
    int length = 0;
    for (Cell cell = from; !maze.has_wall(cell, way); cell = neighbor(cell, way)) ++length;
    return length;
  });
}

Direction nearest_direction(float heading) {
  const float quarter_turns = std::remainder(heading, 2 * pi) / (pi / 2);
  return turned(Direction::north, static_cast<int>(std::lround(quarter_turns)));
}

}  // namespace

Simulation::Simulation(const GameDesc& desc)
    : seed_(desc.seed),
      is_given_(desc.maze.has_value()),
      make_solver_(desc.own_solver ? desc.own_solver : find_solver(desc.solver)),
      current_(desc.maze ? MeasuredMaze{*desc.maze, desc.maze->shortest_path()}
                         : generate_maze(desc.size, desc.seed)) {
  enter_maze();
}

void Simulation::advance(double seconds, const Input& input) {
  if (!autopilot_) pose_ = walk(maze(), pose_, input, seconds);

  // Time that one activity leaves over goes into the next.
  const Duration step = whole_microseconds(seconds);
  clock_ += step;
  elapsed_ += step;
  while (activity_ != Activity::steered && elapsed_ >= activity_duration()) {
    const Duration over = elapsed_ - activity_duration();
    extend_trail(activity_duration());
    trail_.tie();
    finish_activity();
    elapsed_ = over;
  }

  extend_trail(elapsed_);
  if (activity_ == Activity::moving) pose_ = move_.pose_after(elapsed_);
  if (activity_ == Activity::steered && maze().is_goal(cell_at(pose_.position))) {
    begin(Activity::celebrating);
  }
}

void Simulation::set_autopilot(bool on) {
  if (on == autopilot_) return;
  autopilot_ = on;
  if (!on) {
    trail_.tie();
    if (activity_ != Activity::celebrating) begin(Activity::steered);
    return;
  }
  solver_->forget();
  stand_at(cell_at(pose_.position), nearest_direction(pose_.heading));
  trail_.restart(pose_);
}

double Simulation::seconds_at_goal() const {
  return activity_ == Activity::celebrating ? std::chrono::duration<double>(elapsed_).count() : 0;
}

void Simulation::begin_next_maze() {
  if (!is_given_) current_ = generate_maze(maze().size(), maze_seed() + 1);
  ++restarts_;
  ++theme_changes_;
  enter_maze();
}

Duration Simulation::whole_microseconds(double seconds) {
  const double exact = seconds * 1e6 + leftover_;
  const double whole = std::max(std::round(exact), 0.0);
  leftover_ = exact - whole;
  return Duration(static_cast<Duration::rep>(whole));
}

void Simulation::enter_maze() {
  // Inverted, so that the solver does not draw the numbers that made the maze.
  std::unique_ptr<Solver> solver = make_solver_(maze(), ~(seed_ + restarts_));
  if (!solver) fail(ErrorKind::invalid_argument, "the game's own_solver made no solver");
  solver_ = std::move(solver);
  begin(Activity::steered);
  stand_at(maze().start(), longest_view(maze(), maze().start()));
  trail_.restart(pose_);
}

// Puts the walker in the middle of a cell, and lets the autopilot decide what to do there.
void Simulation::stand_at(Cell cell, Direction facing) {
  pose_ = {center_of(cell), heading_of(facing)};
  move_ = {cell, facing, facing};
  ++solver_changes_;
  if (!autopilot_ || activity_ == Activity::celebrating) return;
  if (maze().is_goal(cell)) {
    begin(Activity::celebrating);
  } else if (const std::optional<Direction> way = ask_solver(cell, facing)) {
    move_.way = *way;
    begin(Activity::moving);
  }
}

std::optional<Direction> Simulation::ask_solver(Cell cell, Direction facing) {
  begin(Activity::stumped);  // Unless there is a way, and also if this throws.
  const std::optional<Direction> way = solver_->next_move(cell, facing);
  if (way && (*way > Direction::west || maze().has_wall(cell, *way))) {
    fail(ErrorKind::invalid_argument, "the solver chose a way through a wall of cell ({}, {})",
         cell.x, cell.y);
  }
  return way;
}

void Simulation::begin(Activity activity) {
  activity_ = activity;
  elapsed_ = {};
  if (activity == Activity::celebrating) ++solved_;
}

Duration Simulation::activity_duration() const {
  return activity_ == Activity::moving ? move_.duration() : wait_time;
}

void Simulation::extend_trail(Duration elapsed) {
  const Duration start = clock_ - elapsed_;
  if (activity_ != Activity::moving) {
    trail_.reach(start + elapsed, pose_);
    if (!autopilot_) trail_.tie();
    return;
  }
  // The knot in the middle of a turn tells which way round a half turn goes.
  for (const Duration knot : {move_.turn_time() / 2, move_.turn_time()}) {
    if (knot == Duration{} || knot > elapsed) break;
    if (trail_.reach(start + knot, move_.pose_after(knot))) trail_.tie();
  }
  trail_.reach(start + elapsed, move_.pose_after(elapsed));
}

void Simulation::finish_activity() {
  switch (activity_) {
    case Activity::moving:
      stand_at(move_.to(), move_.way);
      break;
    case Activity::stumped:
      solver_->forget();
      ++theme_changes_;
      stand_at(move_.from, move_.facing);
      break;
    case Activity::celebrating:
      begin_next_maze();
      break;
    case Activity::steered:
      break;
  }
}

}  // namespace daedal::maze
