// Maps for tests, and a plain search to hold the library's to.
#pragma once

#include <daedal/math.hpp>
#include <daedal/path.hpp>
#include <initializer_list>
#include <ostream>
#include <string_view>
#include <vector>

#include "support/support.hpp"

namespace daedal::path {

void PrintTo(const Point& cell, std::ostream* out);  // NOLINT(readability-identifier-naming)

inline constexpr std::array all_algorithms{Algorithm::bfs, Algorithm::dijkstra, Algorithm::astar,
                                           Algorithm::jps, Algorithm::jps_plus};

// From the rows of a Moving AI map.
Map map_of(std::initializer_list<std::string_view> rows, const MapOptions& options = {});
Map open_map(Size size);

struct Terrain {
  Connectivity connectivity = Connectivity::eight;
  bool costs = false;
  bool water = false;
};

// Of a random shape, with random blocks and bars. Some are wider or higher than a word of bits.
Map random_grid(Random& random, const Terrain& terrain = {});
// With loops, rooms and parts that are walled off.
Map random_maze(Random& random);
Point random_cell(Random& random, const Map& map);

// The least cost to each cell, row by row, or -1. It reads only the map's grid and maze, and knows
// the rules by itself.
std::vector<double> reference_costs(const Map& map, Point start, bool count_moves = false);

}  // namespace daedal::path
