// A map in the forms that searches read.
#pragma once

#include <array>
#include <cstdint>
#include <daedal/path.hpp>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "path/bit_rows.hpp"
#include "path/regions.hpp"
#include "path/steps.hpp"

namespace daedal::path {

class JumpGraph;

// Throws unless both sides are within the limits. Errors begin with `subject`.
void check_map_size(Size size, std::string_view subject);

// Cells are numbered row by row.
struct MapData {
  explicit MapData(Grid cells);
  explicit MapData(const maze::Maze& layout);

  [[nodiscard]] std::uint32_t cell_count() const {
    return static_cast<std::uint32_t>(grid.costs.size());
  }
  [[nodiscard]] std::uint32_t index(Point cell) const {
    return static_cast<std::uint32_t>(cell.y * grid.size.width + cell.x);
  }
  [[nodiscard]] Point point(std::uint32_t cell) const {
    const auto width = static_cast<std::uint32_t>(grid.size.width);
    return {static_cast<int>(cell % width), static_cast<int>(cell / width)};
  }
  [[nodiscard]] std::uint32_t neighbor(std::uint32_t cell, Direction direction) const {
    return cell + index_steps[direction];
  }

  [[nodiscard]] bool is_open(std::uint32_t cell) const { return grid.costs[cell] != 0; }
  [[nodiscard]] bool is_water(std::uint32_t cell) const {
    return !grid.water.empty() && grid.water[cell];
  }
  [[nodiscard]] bool is_land(std::uint32_t cell) const { return is_open(cell) && !is_water(cell); }
  [[nodiscard]] bool has_diagonals() const { return grid.connectivity == Connectivity::eight; }
  [[nodiscard]] bool has_even_costs() const { return least_cost >= greatest_cost; }

  // Whether one move can be followed by another.
  [[nodiscard]] bool can_go(std::uint32_t cell, Direction first, Direction then) const {
    return has(moves[cell], first) && has(moves[neighbor(cell, first)], then);
  }
  // The cost of the shortest route that there could be, in steps of `straight_cost`.
  [[nodiscard]] int open_distance(Point offset) const {
    return has_diagonals() ? octile(offset) : manhattan(offset);
  }
  // As users count it.
  [[nodiscard]] double move_cost(std::uint32_t cell, Direction direction) const {
    return length_of(direction) * (grid.costs[cell] + grid.costs[neighbor(cell, direction)]) / 2;
  }

  // Built by the first caller, for whom the others wait.
  [[nodiscard]] const JumpGraph& jump_graph() const;

  Grid grid;
  std::optional<maze::Maze> maze;
  std::array<std::uint32_t, 8> index_steps{};  // Modulo 2^32.
  // The `Directions` in which each cell can be left. Walls, corners, water and the map's edge are
  // all settled here, so that searches need no other test.
  std::vector<std::uint8_t> moves;
  std::uint32_t open_count = 0;
  int least_cost = 255;  // Of the open cells.
  int greatest_cost = 0;
  Regions regions;
  BitRows rows;  // Empty for a maze.

 private:
  void measure();
  void add_straight_moves();
  void add_diagonal_moves();

  mutable std::mutex jump_graph_mutex_;
  mutable std::shared_ptr<const JumpGraph> jump_graph_;
};

inline const MapData& data_of(const Map& map) { return *map.data_; }

}  // namespace daedal::path
