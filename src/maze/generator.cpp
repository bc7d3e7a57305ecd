// Generating a maze by Kruskal's algorithm: give the inner walls random weights, and from the
// lightest up open each one that parts two cells which are not yet connected.
#include "maze/generator.hpp"

#include <array>
#include <daedal/math.hpp>
#include <numeric>
#include <utility>

#include "maze/flood.hpp"
#include "maze/grid.hpp"

namespace daedal::maze {
namespace {

// Union-find by size, with path halving.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : links_(count, -1) {}

  // Returns false if the two were in one set already.
  bool unite(std::int32_t first, std::int32_t second) {
    std::int32_t larger = root(first);
    std::int32_t smaller = root(second);
    if (larger == smaller) return false;
    if (links_[larger] > links_[smaller]) std::swap(larger, smaller);
    links_[larger] += links_[smaller];
    links_[smaller] = larger;
    return true;
  }

  // Hints that an item is about to be used; and its parent, once the item has arrived.
  void prefetch(std::int32_t item) const { __builtin_prefetch(&links_[item]); }
  void prefetch_parent(std::int32_t item) const {
    prefetch(links_[item] < 0 ? item : links_[item]);
  }

 private:
  std::int32_t root(std::int32_t item) {
    while (links_[item] >= 0) {
      const std::int32_t parent = links_[item];
      if (links_[parent] < 0) return parent;
      item = links_[item] = links_[parent];
    }
    return item;
  }

  std::vector<std::int32_t> links_;  // An item's parent; for a root, minus its set's size.
};

// The north or east wall of a cell, in four bytes: the largest maze has 33 million of them.
class InnerWall {
 public:
  InnerWall() = default;
  InnerWall(std::int32_t cell, Direction side) : code_(cell * 2 + int{side == Direction::east}) {}

  [[nodiscard]] std::size_t code() const { return static_cast<std::size_t>(code_); }
  [[nodiscard]] std::int32_t cell() const { return code_ / 2; }
  [[nodiscard]] std::int32_t cell_beyond(int width) const {
    return cell() + (code_ % 2 == 1 ? 1 : width);
  }

 private:
  std::int32_t code_ = 0;
};

// Calls `visit(cell, side, wall)` for every inner wall, row by row.
template <typename Visit>
void for_each_inner_wall(Size size, const Visit& visit) {
  std::int32_t index = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x, ++index) {
      if (y + 1 < size.height) visit(Cell{x, y}, Direction::north, {index, Direction::north});
      if (x + 1 < size.width) visit(Cell{x, y}, Direction::east, {index, Direction::east});
    }
  }
}

// A counting sort by random one-byte weights. Unlike a shuffle it leaves walls of one weight in the
// order of memory, which makes a large maze several times faster to generate.
std::vector<InnerWall> walls_by_weight(Size size, Random& random) {
  std::vector<std::uint8_t> weights(2 * cell_count(size));
  std::array<std::size_t, 256> places{};
  for_each_inner_wall(size, [&](Cell, Direction, InnerWall wall) {
    weights[wall.code()] = static_cast<std::uint8_t>(random.next());
    ++places[weights[wall.code()]];
  });
  std::vector<InnerWall> walls(std::reduce(places.begin(), places.end()));
  std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
  for_each_inner_wall(
      size, [&](Cell, Direction, InnerWall wall) { walls[places[weights[wall.code()]]++] = wall; });
  return walls;
}

// Whether to open each wall, by its code.
std::vector<bool> choose_openings(Size size, Random& random) {
  const std::vector<InnerWall> walls = walls_by_weight(size, random);

  // In a large maze nearly every look-up misses the cache, so ask for them well ahead.
  constexpr std::size_t lead = 16;
  DisjointSets connected(cell_count(size));
  std::vector<bool> open(2 * cell_count(size));
  for (std::size_t i = 0; i < walls.size(); ++i) {
    if (i + 2 * lead < walls.size()) {
      connected.prefetch(walls[i + 2 * lead].cell());
      connected.prefetch(walls[i + 2 * lead].cell_beyond(size.width));
      connected.prefetch_parent(walls[i + lead].cell());
      connected.prefetch_parent(walls[i + lead].cell_beyond(size.width));
    }
    const InnerWall wall = walls[i];
    if (connected.unite(wall.cell(), wall.cell_beyond(size.width))) open[wall.code()] = true;
  }
  return open;
}

}  // namespace

MeasuredMaze generate_maze(Size size, std::uint64_t seed) {
  Maze maze(size);
  Random random(seed);
  const std::vector<bool> open = choose_openings(size, random);
  for_each_inner_wall(size, [&](Cell cell, Direction side, InnerWall wall) {
    if (open[wall.code()]) maze.set_wall(cell, side, false);
  });

  Cell start;
  start.x = static_cast<int>(random.below(static_cast<std::uint32_t>(size.width)));
  start.y = static_cast<int>(random.below(static_cast<std::uint32_t>(size.height)));
  maze.set_start(start);

  Flood flood(maze, {&start, 1});
  flood.spread_everywhere();
  maze.set_goals(flood.front().first(1));
  return {std::move(maze), flood.distance()};
}

Maze Maze::generate(Size size, std::uint64_t seed) { return generate_maze(size, seed).maze; }

}  // namespace daedal::maze
