// Making maps, and the textbook's Dijkstra on them.
#include "path/maps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace daedal::path {
namespace {

int random_int(Random& random, int bound) {
  return static_cast<int>(random.below(static_cast<std::uint32_t>(bound)));
}

bool can_step_straight(const Map& map, Point from, Point to) {
  const Grid& grid = map.grid();
  if (to.x < 0 || to.y < 0 || to.x >= grid.size.width || to.y >= grid.size.height) return false;
  if (const maze::Maze* const layout = map.maze()) {
    using enum maze::Direction;
    const maze::Direction side = to.x > from.x   ? east
                                 : to.x < from.x ? west
                                 : to.y > from.y ? north
                                                 : south;
    return !layout->has_wall({from.x, from.y}, side);
  }
  const int here = from.y * grid.size.width + from.x;
  const int there = to.y * grid.size.width + to.x;
  return grid.costs[there] != 0 && (grid.water.empty() || grid.water[here] || !grid.water[there]);
}

bool can_step(const Map& map, Point from, Point to) {
  if (from.x == to.x || from.y == to.y) return from != to && can_step_straight(map, from, to);
  const auto by_way_of = [&](Point corner) {
    return can_step_straight(map, from, corner) && can_step_straight(map, corner, to);
  };
  return map.grid().connectivity == Connectivity::eight && by_way_of({from.x, to.y}) &&
         by_way_of({to.x, from.y});
}

}  // namespace

void PrintTo(const Point& cell, std::ostream* out) {
  *out << '(' << cell.x << ", " << cell.y << ')';
}

Map map_of(std::initializer_list<std::string_view> rows, const MapOptions& options) {
  return Map::decode(fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}\n", rows.size(),
                                 rows.begin()->size(), fmt::join(rows, "\n")),
                     "map", options);
}

Map open_map(Size size) {
  return Map(Grid{.size = size, .costs = std::vector<std::uint8_t>(size.width * size.height, 1)});
}

Map random_grid(Random& random, const Terrain& terrain) {
  Size size{1 + random_int(random, 24), 1 + random_int(random, 24)};
  const int shape = random_int(random, 6);
  if (shape == 0) size = {50 + random_int(random, 90), 1 + random_int(random, 5)};
  if (shape == 1) size = {1 + random_int(random, 5), 50 + random_int(random, 90)};
  const int cells = size.width * size.height;
  const auto even_cost = static_cast<std::uint8_t>(1 + random_int(random, 3));
  Grid grid{size, std::vector<std::uint8_t>(cells, even_cost), terrain.connectivity};
  if (terrain.costs) {
    for (std::uint8_t& cost : grid.costs)
      cost = static_cast<std::uint8_t>(2 + random_int(random, 9));
  }

  const auto scatter = [&](int count, int longest, const auto& mark) {
    for (int i = 0; i < count; ++i) {
      const int stride = random_int(random, 2) == 0 ? 1 : size.width;
      int left = 1 + random_int(random, longest);
      for (int cell = random_int(random, cells); cell < cells && left-- > 0; cell += stride)
        mark(cell);
    }
  };
  const int longest = random_int(random, 2) == 0 ? 1 : 8;
  const int percent = random_int(random, 7) * random_int(random, 8);
  scatter(cells * percent / 100 / longest, longest, [&](int cell) { grid.costs[cell] = 0; });
  if (terrain.water) {
    grid.water.resize(cells);
    scatter(cells / 12, 8, [&](int cell) { grid.water[cell] = true; });
  }
  return Map(std::move(grid));
}

Map random_maze(Random& random) {
  const Size size{2 + random_int(random, 16), 2 + random_int(random, 16)};
  maze::Maze layout = maze::Maze::generate(size, random.next());
  const int changes = random_int(random, 3 * size.width * size.height);
  for (int i = 0; i < changes; ++i) {
    layout.set_wall({random_int(random, size.width - 1), random_int(random, size.height - 1)},
                    i % 2 == 0 ? maze::Direction::north : maze::Direction::east,
                    random_int(random, 4) == 0);
  }
  return Map(layout);
}

Point random_cell(Random& random, const Map& map) {
  return {random_int(random, map.size().width), random_int(random, map.size().height)};
}

std::vector<double> reference_costs(const Map& map, Point start, bool count_moves) {
  const Grid& grid = map.grid();
  const int width = grid.size.width;
  std::vector<double> least(grid.costs.size(), -1);
  std::set<std::pair<double, int>> frontier;
  if (grid.costs[start.y * width + start.x] != 0) frontier.emplace(0, start.y * width + start.x);
  while (!frontier.empty()) {
    const auto [cost, cell] = frontier.extract(frontier.begin()).value();
    if (least[cell] >= 0) continue;
    least[cell] = cost;
    const Point from{cell % width, cell / width};
    for (int i = 0; i < 9; ++i) {
      const Point to{from.x + i % 3 - 1, from.y + i / 3 - 1};
      const int next = to.y * width + to.x;
      if (!can_step(map, from, to) || least[next] >= 0) continue;
      const double step =
          std::hypot(to.x - from.x, to.y - from.y) * (grid.costs[cell] + grid.costs[next]) / 2;
      frontier.emplace(cost + (count_moves ? 1 : step), next);
    }
  }
  return least;
}

}  // namespace daedal::path
