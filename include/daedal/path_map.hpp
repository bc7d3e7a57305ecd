// The grids and wall mazes that `daedal::path` searches. The rules in daedal.hpp hold here too.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <daedal/maze_layout.hpp>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace daedal::path {

/// The most cells along either side of a map.
inline constexpr int max_side = 8192;

/// A cell: counted from the top left in a grid, and from the south-west in a maze.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

/// Whether there are diagonal moves. One never cuts a corner: both ways round must be open.
enum class Connectivity { four, eight };

/// Describes a map of open and blocked cells.
struct Grid {
  /// In cells.
  Size size{};
  /// One for each cell, row by row: 0 blocks it. A move costs its length, 1 or the square root of
  /// two, times the mean of its two cells' costs.
  std::vector<std::uint8_t> costs{};
  Connectivity connectivity = Connectivity::eight;
  /// Empty, or one for each cell. Water can be crossed and left, but not entered from land.
  std::vector<bool> water{};
};

/// How to read a Moving AI map. A maze always has four moves and even costs.
struct MapOptions {
  Connectivity connectivity = Connectivity::eight;
  std::uint8_t swamp_cost = 1;  ///< Of an `S` cell; other open cells cost 1.
};

/// A step to a neighbouring cell.
struct Move {
  Point to{};
  double cost = 0;  ///< As `Grid::costs` tells.
};

/// The moves out of one cell, for a range-based `for`.
struct Moves {
  std::array<Move, 8> items{};
  std::size_t count = 0;

  [[nodiscard]] const Move* begin() const { return items.data(); }
  [[nodiscard]] const Move* end() const { return items.data() + count; }
};

// Not part of the API.
struct MapData;

/// A world to search. It never changes, so any number of threads may use it; copies share it.
class Map {
 public:
  /// Throws unless both sides are from 1 to `max_side` and the lists have the right lengths.
  explicit Map(Grid grid);
  /// The maze's cells, with a move of cost 1 through each open side.
  explicit Map(const maze::Maze& maze);

  /// Reads a Moving AI `.map` file or a maze file, told apart by content.
  static Map load(const std::filesystem::path& path, const MapOptions& options = {});
  /// The same through layers, such as an engine's.
  static Map load(const Files& files, const std::filesystem::path& name,
                  const MapOptions& options = {});
  /// The same from a file's bytes; errors call it `name`.
  static Map decode(std::string_view bytes, std::string_view name = "map",
                    const MapOptions& options = {});

  /// In cells.
  [[nodiscard]] Size size() const;
  /// The cells, to make a changed map from. All of a maze's are open.
  [[nodiscard]] const Grid& grid() const;
  /// The maze that this was made from, or null.
  [[nodiscard]] const maze::Maze* maze() const;

  /// Whether a cell lies in the map.
  [[nodiscard]] bool contains(Point cell) const;
  /// Whether a cell is in the map and not blocked.
  [[nodiscard]] bool is_open(Point cell) const;
  /// None for a cell that is not open.
  [[nodiscard]] Moves moves(Point from) const;
  /// Whether there is a route. It looks the answer up, and does not search.
  [[nodiscard]] bool connects(Point start, Point goal) const;
  /// The cost of a list of cells; none if it is empty, or is not all open and joined by moves.
  [[nodiscard]] std::optional<double> path_cost(std::span<const Point> path) const;
  /// The cost of the straight line between two cells' centres: its length in each cell times that
  /// cell's cost. None if it touches a wall or a blocked cell, even at a corner.
  [[nodiscard]] std::optional<double> line_cost(Point from, Point to) const;

 private:
  friend const MapData& data_of(const Map& map);

  std::shared_ptr<const MapData> data_;
};

/// Some of a path's cells, with its ends, such that straight lines between them touch no wall and
/// cost no more than the path. Throws if `path` is neither empty nor a path on this map.
std::vector<Point> smooth(const Map& map, std::span<const Point> path);

}  // namespace daedal::path
