// What users can ask of a map.
#include <daedal/path.hpp>
#include <utility>

#include "path/map_data.hpp"

namespace daedal::path {

Map::Map(Grid grid) : data_(std::make_shared<MapData>(std::move(grid))) {}

Map::Map(const maze::Maze& maze) : data_(std::make_shared<MapData>(maze)) {}

Size Map::size() const { return data_->grid.size; }

const Grid& Map::grid() const { return data_->grid; }

const maze::Maze* Map::maze() const { return data_->maze ? &*data_->maze : nullptr; }

bool Map::contains(Point cell) const {
  return cell.x >= 0 && cell.y >= 0 && cell.x < size().width && cell.y < size().height;
}

bool Map::is_open(Point cell) const { return contains(cell) && data_->is_open(data_->index(cell)); }

Moves Map::moves(Point from) const {
  Moves found;
  if (!contains(from)) return found;
  const std::uint32_t cell = data_->index(from);
  for_each_direction(data_->moves[cell], [&](Direction direction) {
    found.items[found.count++] = {from + steps[direction], data_->move_cost(cell, direction)};
  });
  return found;
}

bool Map::connects(Point start, Point goal) const {
  return contains(start) && contains(goal) &&
         data_->regions.connect(data_->index(start), data_->index(goal));
}

std::optional<double> Map::path_cost(std::span<const Point> path) const {
  if (path.empty() || !is_open(path.front())) return std::nullopt;
  // Two exact sums, so that the order of the moves does not change the last bits.
  std::int64_t straight = 0;
  std::int64_t diagonal = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!contains(path[i]) || longer_side(path[i] - path[i - 1]) != 1) return std::nullopt;
    const Direction direction = direction_of(path[i] - path[i - 1]);
    const std::uint32_t from = data_->index(path[i - 1]);
    if (!has(data_->moves[from], direction)) return std::nullopt;
    (is_diagonal(direction) ? diagonal : straight) +=
        grid().costs[from] + grid().costs[data_->index(path[i])];
  }
  return real_cost(straight, diagonal) / 2;
}

}  // namespace daedal::path
