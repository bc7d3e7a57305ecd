// The maze as a value: its walls, start and goals.
#include <algorithm>
#include <daedal/maze_layout.hpp>
#include <tuple>

#include "maze/fail.hpp"
#include "maze/flood.hpp"
#include "maze/grid.hpp"

namespace daedal::maze {
namespace {

// A cell's byte has a bit for each closed side, and one that marks a goal.
constexpr std::uint8_t all_walls = 0x0F;
constexpr std::uint8_t goal_bit = 0x10;

constexpr std::uint8_t wall_bit(Direction side) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
}

void set_bit(std::uint8_t& byte, std::uint8_t bit, bool value) {
  byte = static_cast<std::uint8_t>(value ? byte | bit : byte & ~bit);
}

Size checked(Size size) {
  const bool too_small = size.width < 1 || size.height < 1;
  if (too_small || size.width > max_side || size.height > max_side) {
    fail(too_small ? ErrorKind::invalid_argument : ErrorKind::limit,
         "a maze of {}x{} cells: each side must be from 1 to {}", size.width, size.height,
         max_side);
  }
  return size;
}

void require_inside(const Maze& maze, Cell cell) {
  if (maze.contains(cell)) return;
  fail(ErrorKind::invalid_argument, "cell ({}, {}) is outside the {}x{} maze", cell.x, cell.y,
       maze.size().width, maze.size().height);
}

std::vector<Cell> central_cells(Size size) {
  std::vector<Cell> cells;
  for (int y = (size.height - 1) / 2; y <= size.height / 2; ++y) {
    for (int x = (size.width - 1) / 2; x <= size.width / 2; ++x) cells.push_back({x, y});
  }
  return cells;
}

}  // namespace

Maze::Maze(Size size) : size_(checked(size)), cells_(cell_count(size), all_walls) {
  set_goals(central_cells(size));
}

bool Maze::contains(Cell cell) const {
  return cell.x >= 0 && cell.y >= 0 && cell.x < size_.width && cell.y < size_.height;
}

bool Maze::has_wall(Cell cell, Direction side) const {
  return !contains(cell) || (cells_[cell_index(size_, cell)] & wall_bit(side)) != 0;
}

bool Maze::is_goal(Cell cell) const {
  return contains(cell) && (cells_[cell_index(size_, cell)] & goal_bit) != 0;
}

int Maze::shortest_path() const {
  Flood flood(*this, {&start_, 1});
  return flood.spread_to_goal() ? flood.distance() : -1;
}

void Maze::set_wall(Cell cell, Direction side, bool closed) {
  require_inside(*this, cell);
  const Cell other = neighbor(cell, side);
  if (contains(other)) {
    set_bit(cells_[cell_index(size_, cell)], wall_bit(side), closed);
    set_bit(cells_[cell_index(size_, other)], wall_bit(opposite(side)), closed);
  } else if (!closed) {
    fail(ErrorKind::invalid_argument, "the outer wall of cell ({}, {}) cannot be opened", cell.x,
         cell.y);
  }
}

void Maze::set_start(Cell cell) {
  require_inside(*this, cell);
  start_ = cell;
}

void Maze::set_goals(std::span<const Cell> cells) {
  for (const Cell cell : cells) require_inside(*this, cell);
  std::vector<Cell> goals(cells.begin(), cells.end());
  std::ranges::sort(goals, {}, [](Cell cell) { return std::tuple(cell.y, cell.x); });
  goals.erase(std::unique(goals.begin(), goals.end()), goals.end());

  for (const Cell cell : goals_) set_bit(cells_[cell_index(size_, cell)], goal_bit, false);
  goals_ = std::move(goals);
  for (const Cell cell : goals_) set_bit(cells_[cell_index(size_, cell)], goal_bit, true);
}

}  // namespace daedal::maze
