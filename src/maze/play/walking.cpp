// Walking by hand: keys become steps, and steps slide along walls.
#include "maze/play/walking.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace daedal::maze {
namespace {

// Metres a second.
constexpr double walking_speed = 1.5;
constexpr double running_speed = 3.0;

// Far less than the body's radius, so that no step gets through a wall.
constexpr double longest_stride = body_radius / 4;

// Only the walls and posts around one cell can touch a body whose centre is in it.
PlanPoint pushed_clear(const Maze& maze, PlanPoint point) {
  const Cell cell = cell_at(point);
  for (const Direction side : all_directions) {
    const double overlap = glm::dot(point - center_of(cell), step_of(side)) - (0.5 - body_radius);
    if (overlap > 0 && maze.has_wall(cell, side)) point -= step_of(side) * overlap;
  }

  const PlanPoint post = glm::floor(point + 0.5);
  const double distance = glm::distance(point, post);
  if (distance < body_radius) point = post + (point - post) * (body_radius / distance);
  return point;
}

}  // namespace

PlanPoint slide(const Maze& maze, PlanPoint from, PlanPoint offset) {
  const auto steps = static_cast<std::int64_t>(std::ceil(glm::length(offset) / longest_stride));
  PlanPoint point = from;
  for (std::int64_t i = 0; i < steps; ++i) {
    point = pushed_clear(maze, point + offset / static_cast<double>(steps));
  }
  return point;
}

Pose walk(const Maze& maze, const Pose& pose, const Input& input, double seconds) {
  FreeLook look{.heading = pose.heading, .pitch = pose.pitch};
  look.update(input, seconds);

  const PlanPoint ahead = step_along(look.heading);
  const PlanPoint right(ahead.y, -ahead.x);
  const double forwards = int{input.held[Key::w]} - int{input.held[Key::s]};
  const double rightwards = int{input.held[Key::d]} - int{input.held[Key::a]};
  PlanPoint offset = ahead * forwards + right * rightwards;
  if (forwards != 0 || rightwards != 0) {
    offset = glm::normalize(offset) * seconds;
    offset *= input.held[Key::shift] ? running_speed : walking_speed;
  }
  return {slide(maze, pose.position, offset), look.heading, look.pitch};
}

}  // namespace daedal::maze
