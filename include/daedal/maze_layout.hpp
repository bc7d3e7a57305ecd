// A maze as a value: its walls, start and goals, how it is generated, and its files.
// Link `daedal::maze` or `daedal::path`.
#pragma once

#include <cstdint>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::maze {

/// The most cells along either side of a maze.
inline constexpr int max_side = 4096;

/// Counted eastwards and northwards from the south-west corner. In the world a cell is one metre
/// square, and its centre is at X = x + 0.5, Z = -(y + 0.5).
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

/// Clockwise as seen from above. North is -Z and east is +X.
enum class Direction : std::uint8_t { north, east, south, west };

/// The cell one step away, which may lie outside a maze.
constexpr Cell neighbor(Cell cell, Direction direction) {
  return {cell.x + int{direction == Direction::east} - int{direction == Direction::west},
          cell.y + int{direction == Direction::north} - int{direction == Direction::south}};
}

/// A grid of cells with walls between them. Its outer walls are always closed.
class Maze {
 public:
  /// A maze with every wall standing, the start in the south-west corner, and the central one, two
  /// or four cells as goals. Throws unless both sides are from 1 to `max_side`.
  explicit Maze(Size size);

  /// A maze with exactly one route between any two cells, by Kruskal's algorithm. The start is
  /// random and the goal is the cell farthest from it. A seed gives the same maze everywhere,
  /// and in every release.
  static Maze generate(Size size, std::uint64_t seed);
  /// Reads a micromouse maze file: a drawing, `x y N E S W` rows or 256 bytes, told by content.
  static Maze load(const std::filesystem::path& path);
  /// The same through layers, such as an engine's.
  static Maze load(const Files& files, const std::filesystem::path& name);
  /// The same from a file's bytes; errors call it `name`.
  static Maze decode(std::string_view bytes, std::string_view name = "maze");

  /// Writes `encode()` to a file, whole or not at all.
  void save(const std::filesystem::path& path) const;
  /// The maze as a drawing with `o` posts and `S` and `G` marks, which `decode` reads. It cannot
  /// say that there is no goal: `decode` then takes the central cells.
  [[nodiscard]] std::string encode() const;

  /// In cells.
  [[nodiscard]] Size size() const { return size_; }
  /// Whether a cell lies in the maze.
  [[nodiscard]] bool contains(Cell cell) const;
  /// Whether one side of a cell is closed. All sides of a cell outside the maze are.
  [[nodiscard]] bool has_wall(Cell cell, Direction side) const;
  /// Where a walker begins.
  [[nodiscard]] Cell start() const { return start_; }
  /// Row by row from the south-west; may be empty.
  [[nodiscard]] std::span<const Cell> goals() const { return goals_; }
  /// Whether a cell is one of those.
  [[nodiscard]] bool is_goal(Cell cell) const;
  /// The fewest moves from the start to a goal, or -1 if none can be reached. It searches anew.
  [[nodiscard]] int shortest_path() const;

  /// Closes or opens a wall, for the cells on both its sides. Throws for a cell outside the maze,
  /// and on opening an outer wall.
  void set_wall(Cell cell, Direction side, bool closed);
  /// Throws for a cell outside the maze.
  void set_start(Cell cell);
  /// Replaces the goals. Throws for a cell outside the maze.
  void set_goals(std::span<const Cell> cells);

  bool operator==(const Maze&) const = default;

 private:
  Size size_;
  std::vector<std::uint8_t> cells_;
  Cell start_;
  std::vector<Cell> goals_;
};

}  // namespace daedal::maze
