// Working out a map's moves from its cells or walls.
#include "path/map_data.hpp"

#include <algorithm>
#include <utility>

#include "path/jump_graph.hpp"
#include "text/fail.hpp"

namespace daedal::path {
namespace {

Grid checked(Grid grid) {
  check_map_size(grid.size, "a map");
  const auto cells = static_cast<std::size_t>(grid.size.width) * grid.size.height;
  const auto require_one_a_cell = [&](std::size_t count, std::string_view list) {
    if (count == cells) return;
    text::fail(ErrorKind::invalid_argument, "a {}x{} grid needs {} values in `{}`, but has {}",
               grid.size.width, grid.size.height, cells, list, count);
  };
  require_one_a_cell(grid.costs.size(), "costs");
  if (!grid.water.empty()) require_one_a_cell(grid.water.size(), "water");
  return grid;
}

Grid floor_of(const maze::Maze& layout) {
  const Size size = layout.size();
  return {.size = size,
          .costs = std::vector<std::uint8_t>(static_cast<std::size_t>(size.width) * size.height, 1),
          .connectivity = Connectivity::four};
}

}  // namespace

void check_map_size(Size size, std::string_view subject) {
  const bool too_small = size.width < 1 || size.height < 1;
  if (!too_small && size.width <= max_side && size.height <= max_side) return;
  text::fail(too_small ? ErrorKind::invalid_argument : ErrorKind::limit,
             "{} of {}x{} cells: each side must be from 1 to {}", subject, size.width, size.height,
             max_side);
}

MapData::MapData(Grid cells) : grid(checked(std::move(cells))), moves(cell_count()) {
  measure();
  add_straight_moves();
  if (has_diagonals()) add_diagonal_moves();
  regions = Regions(*this);
  rows = BitRows(*this);
}

MapData::MapData(const maze::Maze& layout)
    : grid(floor_of(layout)), maze(layout), moves(cell_count()) {
  measure();
  constexpr std::array sides{maze::Direction::east, maze::Direction::north, maze::Direction::west,
                             maze::Direction::south};
  for (std::uint32_t cell = 0; cell < cell_count(); ++cell) {
    const Point at = point(cell);
    for (Direction direction = 0; direction < sides.size(); ++direction) {
      if (layout.has_wall({at.x, at.y}, sides[direction])) continue;
      moves[cell] |= static_cast<std::uint8_t>(only(direction));
    }
  }
  regions = Regions(*this);
}

const JumpGraph& MapData::jump_graph() const {
  const std::lock_guard lock(jump_graph_mutex_);
  if (!jump_graph_) jump_graph_ = std::make_shared<JumpGraph>(*this);
  return *jump_graph_;
}

void MapData::measure() {
  std::ranges::transform(steps, index_steps.begin(), [&](Point step) { return index(step); });
  for (const int cost : grid.costs) {
    if (cost == 0) continue;
    ++open_count;
    least_cost = std::min(least_cost, cost);
    greatest_cost = std::max(greatest_cost, cost);
  }
}

void MapData::add_straight_moves() {
  const auto join = [&](std::uint32_t cell, Direction direction) {
    const std::uint32_t next = neighbor(cell, direction);
    if (!is_open(cell) || !is_open(next)) return;
    const auto add = [&](std::uint32_t from, std::uint32_t to, Direction way) {
      if (is_water(from) || !is_water(to)) moves[from] |= static_cast<std::uint8_t>(only(way));
    };
    add(cell, next, direction);
    add(next, cell, turned(direction, 2));
  };
  for (int y = 0; y < grid.size.height; ++y) {
    for (int x = 0; x < grid.size.width; ++x) {
      if (x + 1 < grid.size.width) join(index({x, y}), direction_of({1, 0}));
      if (y + 1 < grid.size.height) join(index({x, y}), direction_of({0, 1}));
    }
  }
}

void MapData::add_diagonal_moves() {
  for (std::uint32_t cell = 0; cell < cell_count(); ++cell) {
    for (Direction first = 0; first < 4; ++first) {
      const Direction second = turned(first, 1);
      if (!can_go(cell, first, second) || !can_go(cell, second, first)) continue;
      moves[cell] |= static_cast<std::uint8_t>(only(between(first, second)));
    }
  }
}

}  // namespace daedal::path
