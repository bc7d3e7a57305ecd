// One move of the autopilot: a turn on the spot, then a walk to the next cell.
#pragma once

#include <chrono>

#include "maze/play/pose.hpp"

namespace daedal::maze {

// Time is counted in whole microseconds, so that no way of cutting it up can change a sum.
using Duration = std::chrono::microseconds;

struct Move {
  Cell from;
  Direction facing = Direction::north;  // Before the turn.
  Direction way = Direction::north;

  [[nodiscard]] Cell to() const { return neighbor(from, way); }
  [[nodiscard]] Duration turn_time() const;
  [[nodiscard]] Duration duration() const;
  [[nodiscard]] Pose pose_after(Duration elapsed) const;
};

}  // namespace daedal::maze
