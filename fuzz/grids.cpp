// Mazes, maps and scenarios: whatever is read is also searched.
#include <fmt/core.h>

#include <cmath>
#include <daedal/maze_layout.hpp>
#include <daedal/path.hpp>

#include "reader.hpp"

namespace daedal::fuzz {
namespace {

using maze::Direction;
using maze::Maze;

constexpr std::string_view small_map =
    "type octile\nheight 4\nwidth 6\nmap\n......\n.@@T..\n.SG.W.\n...OW.\n";

unsigned wall_bits(const Maze& maze, maze::Cell cell) {
  unsigned bits = 0;
  for (unsigned side = 0; side < 4; ++side) {
    bits |= unsigned{maze.has_wall(cell, static_cast<Direction>(side))} << side;
  }
  return bits;
}

std::string as_table(const Maze& maze) {
  std::string table = "x,y,north,east,south,west\n";
  for (int x = 0; x < maze.size().width; ++x) {
    for (int y = 0; y < maze.size().height; ++y) {
      const unsigned bits = wall_bits(maze, {x, y});
      table += fmt::format("{}\t{} {} {} {} {}\r\n", x, y, bits & 1, bits >> 1 & 1, bits >> 2 & 1,
                           bits >> 3);
    }
  }
  return table;
}

std::string as_binary(const Maze& maze) {
  std::string bytes;
  for (int x = 0; x < maze.size().width; ++x) {
    for (int y = 0; y < maze.size().height; ++y) bytes += char(wall_bits(maze, {x, y}));
  }
  return bytes;
}

std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : text) bytes += {letter, '\0'};
  return bytes;
}

void read_maze(std::string_view bytes) {
  const Maze maze = Maze::decode(bytes);
  const Maze again = Maze::decode(maze.encode());
  require(again == maze, "a maze is the same after saving");
  require(maze.shortest_path() < maze.size().width * maze.size().height, "a route has no loop");
}

void read_map(std::string_view bytes) {
  const path::Map map = path::Map::decode(bytes, "map", {.swamp_cost = 3});
  const path::Point corner{map.size().width - 1, map.size().height - 1};
  path::Searcher astar(map);
  path::Searcher dijkstra(map, {.algorithm = path::Algorithm::dijkstra});
  const path::Result& result = astar.find({}, corner);
  require(result.found() == map.connects({}, corner), "a route is found if there is one");
  require(std::abs(result.cost - dijkstra.find({}, corner).cost) < 1e-3, "A* finds the cheapest");
  path::smooth(map, result.path);
}

}  // namespace

Reader maze_reader() {
  const Maze small = Maze::generate({3, 2}, 1);
  return {
      .seeds = {small.encode(), "A title\n  +-+-+\n  |S  |\n  + +.+\n  |G| |\n  +-+-+\nbest: 1\n",
                as_utf16(small.encode()), as_table(small), as_binary(Maze::generate({16, 16}, 2))},
      .words = {"o---o", "+   +", "| S ", "| G |", "\r\n", "\t", "# ", "//", "\xC2\xA0",
                "x y N E S W\n", "0 0 1 1 1 1\n", ".0"},
      .read = read_maze};
}

Reader map_reader() {
  return {.seeds = {std::string(small_map), "A title\r\nWidth: 2\r\nHeight=1\r\nmap\r\n.g\r\n",
                    as_utf16(small_map), Maze::generate({3, 3}, 3).encode()},
          .words = {"type", "octile", "height", "width", "map\n", "......\n", "@", "S", "W", "\t"},
          .read = read_map};
}

Reader scenario_reader() {
  return {
      .seeds = {"version 1\n0\ta.map\t6\t4\t0\t0\t5\t0\t5.00000\n1\ta.map\t6\t4\t0\t0\t1\t1\t0\n",
                "A title\r\nversion 1.0\r\n0;\"my map\";6;4;0;3;2;2;2,414\r\n",
                "bucket,map,w,h,sx,sy,gx,gy,cost\n0,a,6,4,5,3,5,0,0.3e1\n"},
      .words = {"version", " 6 4 ", "e-", "E+", "nan", "inf", ",", ";", "|", "\""},
      .read = [map = path::Map::decode(small_map)](std::string_view bytes) {
        path::Searcher searcher(map);
        const path::Report report = run_scenario(searcher, decode_scenario(bytes, map));
        for (const path::Trial& trial : report.trials) {
          require(std::isfinite(trial.query.tolerance), "a wrong cost can be told");
        }
        require(!report.table("map").empty() && !report.summary().empty(), "there is a report");
      }};
}

}  // namespace daedal::fuzz
