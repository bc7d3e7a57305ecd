// Breadth-first search through a maze's open walls.
#include "maze/flood.hpp"

#include "maze/grid.hpp"

namespace daedal::maze {
namespace {

// A cell's mark is the direction that leads back, or one of these.
constexpr std::uint8_t source = 4;
constexpr std::uint8_t unreached = 5;

}  // namespace

Flood::Flood(const Maze& maze, std::span<const Cell> sources)
    : maze_(&maze),
      marks_(cell_count(maze.size()), unreached),
      front_(sources.begin(), sources.end()) {
  for (const Cell cell : sources) marks_[cell_index(maze.size(), cell)] = source;
}

bool Flood::spread() {
  next_front_.clear();
  for (const Cell cell : front_) {
    for (const Direction way : all_directions) {
      if (maze_->has_wall(cell, way)) continue;
      const Cell next = neighbor(cell, way);
      std::uint8_t& mark = marks_[cell_index(maze_->size(), next)];
      if (mark != unreached) continue;
      mark = static_cast<std::uint8_t>(opposite(way));
      next_front_.push_back(next);
    }
  }
  if (next_front_.empty()) return false;
  front_.swap(next_front_);
  ++distance_;
  return true;
}

void Flood::spread_everywhere() {
  while (spread()) {
  }
}

std::optional<Cell> Flood::spread_to_goal() {
  do {
    for (const Cell cell : front_) {
      if (maze_->is_goal(cell)) return cell;
    }
  } while (spread());
  return std::nullopt;
}

bool Flood::has_reached(Cell cell) const {
  return marks_[cell_index(maze_->size(), cell)] != unreached;
}

std::optional<Direction> Flood::way_back(Cell cell) const {
  const std::uint8_t mark = marks_[cell_index(maze_->size(), cell)];
  if (mark == source || mark == unreached) return std::nullopt;
  return static_cast<Direction>(mark);
}

}  // namespace daedal::maze
