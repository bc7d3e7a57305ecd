// Straight lines across a map, and paths pulled taut along them.
#include <cmath>
#include <daedal/path.hpp>

#include "path/map_data.hpp"
#include "text/fail.hpp"

namespace daedal::path {
namespace {

bool continues_straight(Point first, Point middle, Point next) {
  const Point step = next - middle;
  return middle - first == step * longer_side(middle - first);
}

}  // namespace

// Walks through every cell that the line touches. Each border that it crosses must be a move.
std::optional<double> Map::line_cost(Point from, Point to) const {
  if (!is_open(from) || !is_open(to)) return std::nullopt;
  if (from == to) return 0.0;
  const MapData& map = *data_;
  const Point offset = to - from;
  const Direction along_x = direction_of({offset.x, 0});
  const Direction along_y = direction_of({0, offset.y});

  // The line is `whole` ticks long, which makes each crossing a whole number of them.
  const int per_column = 2 * std::max(std::abs(offset.y), 1);
  const int per_row = 2 * std::max(std::abs(offset.x), 1);
  const int whole = per_column * per_row / 2;
  int next_column = offset.x != 0 ? per_column / 2 : whole;
  int next_row = offset.y != 0 ? per_row / 2 : whole;

  std::uint32_t cell = map.index(from);
  const auto cross = [&](Direction direction, int& next_crossing, int interval) {
    const bool is_move = has(map.moves[cell], direction);
    cell = map.neighbor(cell, direction);
    next_crossing += interval;
    return is_move;
  };
  std::int64_t weighted_ticks = 0;
  for (int now = 0;;) {
    const int next = std::min({next_column, next_row, whole});
    weighted_ticks += std::int64_t{next - now} * map.grid.costs[cell];
    now = next;
    if (now == whole) break;
    // Through a corner, both ways round must be open.
    if (next_column == next_row && !map.can_go(cell, along_y, along_x)) return std::nullopt;
    if (next_column == now && !cross(along_x, next_column, per_column)) return std::nullopt;
    if (next_row == now && !cross(along_y, next_row, per_row)) return std::nullopt;
  }
  const double length = std::sqrt(offset.x * offset.x + offset.y * offset.y);
  return length * (static_cast<double>(weighted_ticks) / whole);
}

std::vector<Point> smooth(const Map& map, std::span<const Point> path) {
  if (path.empty()) return {};
  if (!map.path_cost(path)) {
    text::fail(ErrorKind::invalid_argument,
               "cannot smooth these cells: they are not a path of single moves on the map");
  }
  // Each line is stretched along the path until it would touch a wall or cost more.
  constexpr double rounding = 1 + 1e-12;
  std::vector<Point> waypoints{path.front()};
  double line = 0;  // From the last waypoint to the cell before `next`.
  for (std::size_t next = 1; next < path.size(); ++next) {
    const Point last = path[next - 1];
    const double move = *map.path_cost(path.subspan(next - 1, 2));
    const std::optional<double> shortcut = continues_straight(waypoints.back(), last, path[next])
                                               ? line + move
                                               : map.line_cost(waypoints.back(), path[next]);
    if (shortcut && *shortcut <= (line + move) * rounding) {
      line = *shortcut;
    } else {
      waypoints.push_back(last);
      line = move;
    }
  }
  if (waypoints.back() != path.back()) waypoints.push_back(path.back());
  return waypoints;
}

}  // namespace daedal::path
