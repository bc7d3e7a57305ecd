// Generating a maze, with what is learnt on the way.
#pragma once

#include <cstdint>
#include <daedal/maze_layout.hpp>

namespace daedal::maze {

// Searching a large maze again would take a good part of the time that generating it does.
struct MeasuredMaze {
  Maze maze;
  int shortest_path = -1;
};

// See `Maze::generate`.
MeasuredMaze generate_maze(Size size, std::uint64_t seed);

}  // namespace daedal::maze
