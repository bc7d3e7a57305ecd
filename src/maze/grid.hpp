// Directions, cell numbering, and the measures that walking, culling and geometry agree on.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <daedal/math.hpp>
#include <daedal/maze_layout.hpp>

namespace daedal::maze {

// Metres, all exact in binary so that neighbouring chunks meet exactly. Walls are centred on the
// lines between cells, and a square post stands wherever two such lines cross.
inline constexpr float wall_height = 1.0F;
inline constexpr float wall_half_thickness = 1.0F / 16;
inline constexpr float post_half_width = 3.0F / 32;
inline constexpr float eye_height = 0.5F;

inline constexpr std::array all_directions{Direction::north, Direction::east, Direction::south,
                                           Direction::west};

// After some quarter turns clockwise; negative ones go the other way.
constexpr Direction turned(Direction direction, int quarter_turns) {
  return static_cast<Direction>((static_cast<int>(direction) + quarter_turns) & 3);
}

constexpr Direction opposite(Direction direction) { return turned(direction, 2); }

// Radians clockwise from north, as for `heading_and_pitch`.
constexpr float heading_of(Direction direction) { return static_cast<float>(direction) * (pi / 2); }

constexpr std::size_t cell_count(Size size) {
  return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

// Row by row from the south-west.
constexpr std::size_t cell_index(Size size, Cell cell) {
  return cell_count({size.width, cell.y}) + static_cast<std::size_t>(cell.x);
}

// A point of the ground plan: metres east and north of the maze's south-west corner.
using PlanPoint = glm::dvec2;

inline PlanPoint center_of(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }

inline Cell cell_at(PlanPoint point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

// One metre in a direction.
inline PlanPoint step_of(Direction direction) {
  const Cell step = neighbor({}, direction);
  return {step.x, step.y};
}

// One metre along a heading, in radians clockwise from north.
inline PlanPoint step_along(float heading) { return {sine(heading), cosine(heading)}; }

inline glm::vec3 to_world(PlanPoint point, float height) { return {point.x, height, -point.y}; }

inline PlanPoint to_plan(const glm::vec3& point) { return {point.x, -point.z}; }

// Whether a wall really stands there. Unlike `Maze::has_wall`, it finds none between two cells
// outside the maze.
inline bool wall_stands(const Maze& maze, Cell cell, Direction side) {
  return maze.contains(cell) ? maze.has_wall(cell, side) : maze.contains(neighbor(cell, side));
}

}  // namespace daedal::maze
