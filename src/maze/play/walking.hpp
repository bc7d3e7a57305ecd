// Walking by hand: keys become steps, and steps slide along walls.
#pragma once

#include <daedal/input.hpp>

#include "maze/play/pose.hpp"

namespace daedal::maze {

// The nearest that the walker comes to the middle of a wall or post, in metres.
inline constexpr double body_radius = 0.25;

// Where a walker at `from` ends up on trying to move by `offset`.
PlanPoint slide(const Maze& maze, PlanPoint from, PlanPoint offset);

// Looks around as `FreeLook` does, and walks on the level with W, A, S and D.
Pose walk(const Maze& maze, const Pose& pose, const Input& input, double seconds);

}  // namespace daedal::maze
