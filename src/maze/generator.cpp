// Generating a maze by Kruskal's algorithm: take the inner walls in random order, and open each one
// that parts two cells which are not yet connected.
#include <daedal/math.hpp>
#include <daedal/maze_layout.hpp>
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
  InnerWall(std::int32_t cell, Direction side) : code_(cell * 2 + int{side == Direction::east}) {}

  [[nodiscard]] std::size_t code() const { return static_cast<std::size_t>(code_); }
  [[nodiscard]] std::int32_t cell() const { return code_ / 2; }
  [[nodiscard]] std::int32_t cell_beyond(int width) const {
    return cell() + (code_ % 2 == 1 ? 1 : width);
  }

 private:
  std::int32_t code_;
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

// Whether to open each wall, by its code.
std::vector<bool> choose_openings(Size size, Random& random) {
  std::vector<InnerWall> walls;
  walls.reserve(2 * cell_count(size));
  for_each_inner_wall(size, [&](Cell, Direction, InnerWall wall) { walls.push_back(wall); });
  random.shuffle(std::span(walls));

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

Maze Maze::generate(Size size, std::uint64_t seed) {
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
  return maze;
}

}  // namespace daedal::maze
