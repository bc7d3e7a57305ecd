// The rules of jump point search.
//
// Many shortest paths differ only in the order of their moves. The search follows those that sweep
// as early as they can (see `CanonicalRoute`). Such a path ends a straight run only where a side
// opens behind an obstacle: a jump point. All other cells are passed over, including those where a
// sweep turns into a run.
#pragma once

#include <cstdint>

#include "path/map_data.hpp"

namespace daedal::path {

// Finds jump points on land. Water counts as blocked.
class Jumper {
 public:
  explicit Jumper(const MapData& map)
      : map_(&map), diagonals_(map.has_diagonals()), walls_(map.maze.has_value()) {}

  // The sides of a cell that a run in this direction could not have reached as well by turning one
  // cell earlier. The run must be able to enter the cell.
  [[nodiscard]] Directions forced_sides(std::uint32_t cell, Direction run) const {
    const std::uint32_t before = map_->neighbor(cell, turned(run, 2));
    Directions forced = 0;
    for (const Direction side : {turned(run, 1), turned(run, 3)}) {
      if (has(map_->moves[cell], side) && !map_->can_go(before, side, run)) forced |= only(side);
    }
    return forced;
  }

  // Where to look from a jump point that a run has reached.
  [[nodiscard]] Directions onward(std::uint32_t cell, Direction run) const {
    const Directions sides = forced_sides(cell, run);
    Directions directions = only(run) | sides;
    for (const Direction side : {turned(run, 1), turned(run, 3)}) {
      if (has(sides, side)) directions |= only(between(run, side));
    }
    return directions & map_->moves[cell];
  }

  // Calls `visit(jump point, direction of the run that reaches it, cost)` for all that can be seen.
  template <typename Visit>
  void jump(Point from, Directions directions, const Visit& visit) const {
    if (walls_) {
      jump_with(from, directions, visit, [&](Direction run, Point step) {
        return WallCursor{this, map_->index(from), run, map_->index(step)};
      });
    } else {
      jump_with(from, directions, visit,
                [&](Direction run, Point step) { return map_->rows.cursor(from, run, step); });
    }
  }

  // Whether the canonical route to `goal` sets out in one of these directions, and gets there
  // without meeting an obstacle or a jump point.
  [[nodiscard]] bool sees(Point from, Directions directions, Point goal) const {
    if (from == goal) return true;
    const CanonicalRoute route(goal - from, diagonals_);
    if (!has(directions, route.sweep_length > 0 ? route.sweep : route.run)) return false;
    std::uint32_t cell = map_->index(from);
    for (int i = 0; i < route.sweep_length; ++i, cell = map_->neighbor(cell, route.sweep)) {
      if (!has(map_->moves[cell], route.sweep)) return false;
    }
    const Point bend = from + steps[route.sweep] * route.sweep_length;
    const Run run = walls_ ? WallCursor{this, cell, route.run, 0}.run()
                           : map_->rows.cursor(bend, route.run, {}).run();
    return run.length >= route.run_length;
  }

  // The diagonals, or with four moves the two directions along y.
  [[nodiscard]] Directions sweeps() const {
    return diagonals_ ? diagonal_directions : only(1) | only(3);
  }

 private:
  // A `BitCursor` for mazes. Their corridors are short, so it goes from cell to cell.
  struct WallCursor {
    void advance() { from += step; }

    [[nodiscard]] Run run() const {
      const MapData& map = *jumper->map_;
      Run found;
      for (std::uint32_t cell = from; !found.turns && has(map.moves[cell], direction);
           ++found.length) {
        cell = map.neighbor(cell, direction);
        found.turns = jumper->forced_sides(cell, direction) != 0;
      }
      return found;
    }

    const Jumper* jumper;
    std::uint32_t from;
    Direction direction;
    std::uint32_t step;
  };

  template <typename Visit, typename MakeCursor>
  void jump_with(Point from, Directions directions, const Visit& visit,
                 const MakeCursor& cursor) const {
    const auto visit_end = [&](Direction sweep, int swept, Direction direction, Run run) {
      if (!run.turns) return;
      visit(from + steps[sweep] * swept + steps[direction] * run.length, direction,
            cost_of(sweep) * swept + straight_cost * run.length);
    };
    for_each_direction(directions & ~sweeps(), [&](Direction direction) {
      visit_end(0, 0, direction, cursor(direction, {}).run());
    });
    for_each_direction(directions & sweeps(), [&](Direction sweep) {
      const Direction first = diagonals_ ? turned(sweep, 0) : turned(sweep, 3);
      const Direction second = turned(sweep, 1);
      auto first_cursor = cursor(first, steps[sweep]);
      auto second_cursor = cursor(second, steps[sweep]);
      std::uint32_t cell = map_->index(from);
      for (int swept = 1; has(map_->moves[cell], sweep); ++swept) {
        cell = map_->neighbor(cell, sweep);
        first_cursor.advance();
        second_cursor.advance();
        visit_end(sweep, swept, first, first_cursor.run());
        visit_end(sweep, swept, second, second_cursor.run());
      }
    });
  }

  const MapData* map_;
  bool diagonals_;
  bool walls_;
};

}  // namespace daedal::path
