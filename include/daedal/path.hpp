// Shortest paths on grids and wall mazes: maps, searchers, scenarios and pictures. The library,
// `daedal::path`, needs no renderer.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <daedal/error.hpp>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <daedal/maze_layout.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace daedal::path {

// Maps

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
  double cost = 0;
};

/// The moves out of one cell, for a range-based `for`.
struct Moves {
  std::array<Move, 8> items{};
  std::size_t count = 0;

  [[nodiscard]] const Move* begin() const { return items.data(); }
  [[nodiscard]] const Move* end() const { return items.data() + count; }
};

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
  static Map parse(std::string_view bytes, std::string_view name = "map",
                   const MapOptions& options = {});

  /// In cells.
  [[nodiscard]] Size size() const;
  /// The cells, to make a changed map from. All of a maze's are open.
  [[nodiscard]] const Grid& grid() const;
  /// The maze that this was made from, or null.
  [[nodiscard]] const maze::Maze* maze() const;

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

// Searching

enum class Algorithm {
  bfs,       ///< Breadth-first search: the fewest moves, whatever they cost.
  dijkstra,  ///< Dijkstra's algorithm.
  astar,     ///< A*.
  jps,       ///< Jump point search. All open cells must cost the same.
  jps_plus,  ///< The same on tables, which a map builds once, for its first such searcher.
};

/// A*'s estimate of the cost to the goal.
enum class Heuristic {
  automatic,  ///< The best one: `octile` with eight moves, `manhattan` with four.
  octile,
  manhattan,  ///< With eight moves it overestimates, so paths may not be the cheapest.
  euclidean,
  chebyshev,
};

/// The greatest `SearchOptions::weight`.
inline constexpr double max_weight = 1000;

struct SearchOptions {
  Algorithm algorithm = Algorithm::astar;
  Heuristic heuristic = Heuristic::automatic;  ///< For `astar` only.
  /// For `astar` only: multiplies the estimate; at least 0. Above 1 the search is quicker, and
  /// a path costs at most this many times the least.
  double weight = 1;
};

/// A query's answer, or how far it has come.
struct Result {
  std::vector<Point> path{};  ///< Every cell from the start to the goal; empty if none is known.
  double cost = -1;           ///< Of `path`; -1 if it is empty.
  std::size_t expanded = 0;   ///< Nodes taken from the frontier.
  std::size_t generated = 0;  ///< Nodes put on it, counting each improvement.

  [[nodiscard]] bool found() const { return !path.empty(); }
};

/// Something that a search did.
struct Event {
  enum class Kind { generated, expanded };

  Kind kind = Kind::generated;
  Point cell{};
  Point parent{};  ///< Where it was reached from; the start has itself. Not adjacent for a jump.

  bool operator==(const Event&) const = default;
};

/// Is told each event. It must not use the searcher that calls it. Throwing ends the query.
using Observer = std::function<void(const Event&)>;

/// One query, as an algorithm sees it. Its ends differ, and there is a route between them.
class Search {
 public:
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] Point start() const { return start_; }
  [[nodiscard]] Point goal() const { return goal_; }
  [[nodiscard]] bool is_finished() const { return finished_; }

  /// Counts an event, and tells the observer.
  void report(const Event& event);
  /// Ends the search with every cell from the start to the goal, or with none to give up.
  void finish(std::span<const Point> path);

 private:
  friend class Searcher;
  friend class BuiltIn;
  explicit Search(Map map) : map_(std::move(map)) {}

  Map map_;
  Point start_;
  Point goal_;
  bool finished_ = true;
  Result result_;
  Observer observer_;
};

/// An algorithm. Derive from it to plug in your own: see `examples/path_plugin.cpp`.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// For the table's `alg` column.
  [[nodiscard]] virtual std::string name() const = 0;
  /// Whether it promises the cheapest path. Scenarios hold it to that.
  [[nodiscard]] virtual bool is_optimal() const = 0;
  /// Forgets the last query, finished or not, and sets up this one.
  virtual void begin(Search& search) = 0;
  /// Does a little work, such as one expansion. Some step must call `search.finish`.
  virtual void step(Search& search) = 0;
  /// Does all the remaining steps.
  virtual void run(Search& search);
};

/// Answers queries on one map, one at a time; give each thread its own. With a built-in algorithm,
/// a query allocates nothing, and its time depends on what it explores, not on the map's size.
class Searcher {
 public:
  /// Throws if the options do not suit each other or the map.
  explicit Searcher(const Map& map, const SearchOptions& options = {});
  /// With an algorithm of your own.
  Searcher(const Map& map, std::unique_ptr<Strategy> strategy);

  /// Searches to the end. The result lasts until the next query. Throws for a cell outside the
  /// map; a blocked one has no route.
  const Result& find(Point start, Point goal);

  /// Sets up a query for `step`. Throws as `find` does.
  void begin(Point start, Point goal);
  /// Expands one node, unless the query is finished. Returns whether there is more to do.
  bool step();
  [[nodiscard]] bool is_finished() const { return search_.is_finished(); }
  [[nodiscard]] const Result& result() const { return search_.result_; }

  /// Sets who is told of events from now on. With none, `{}`, no time is spent on them. Returns
  /// the observer that it replaces.
  Observer observe(Observer observer);

  [[nodiscard]] const Map& map() const { return search_.map(); }
  /// Such as `astar` or `jps+`.
  [[nodiscard]] std::string name() const { return strategy_->name(); }
  /// Whether its paths are the cheapest, with these options on this map.
  [[nodiscard]] bool is_optimal() const { return strategy_->is_optimal(); }

 private:
  Search search_;
  std::unique_ptr<Strategy> strategy_;
};

// Scenarios

struct Query {
  Point start{};
  Point goal{};
  std::optional<double> cost{};  ///< The least, if known; -1 for no route.
  double tolerance = 0;          ///< How far from `cost` is still right.
};

/// Reads a Moving AI `.scen` file whose queries are for `map`; the map that it names is ignored.
/// Each tolerance is one unit of the cost's last digit, plus a millionth of the cost.
std::vector<Query> load_scenario(const std::filesystem::path& path, const Map& map);
/// The same through layers, such as an engine's.
std::vector<Query> load_scenario(const Files& files, const std::filesystem::path& name,
                                 const Map& map);
/// The same from a file's bytes; errors call it `name`.
std::vector<Query> parse_scenario(std::string_view bytes, const Map& map,
                                  std::string_view name = "scenario");

/// What the checks made of an answer.
enum class Verdict {
  ok,       ///< A valid path at the known cost, if there is one; or rightly no path.
  longer,   ///< A valid path that costs more than the known cost. Fails an optimal algorithm.
  shorter,  ///< A valid path that beats the known cost, which cannot be for this map.
  missing,  ///< No path, though the map or the query says that there is one.
  invalid,  ///< Not a path from the start to the goal, or not at the cost that it claims.
};

/// One query, answered, timed and checked.
struct Trial {
  Query query{};
  Verdict verdict = Verdict::ok;
  double cost = -1;
  std::size_t moves = 0;
  std::size_t expanded = 0;
  std::size_t generated = 0;
  std::int64_t nanoseconds = 0;
};

/// How an algorithm did on some queries.
struct Report {
  std::string algorithm{};
  bool optimal = true;  ///< Whether it promised the cheapest paths.
  std::vector<Trial> trials{};

  /// Whether a trial counts against the algorithm.
  [[nodiscard]] bool fails(const Trial& trial) const;
  /// Whether none does.
  [[nodiscard]] bool passed() const;
  /// Tab-separated, with a header and a row for each trial.
  [[nodiscard]] std::string table(std::string_view map_name) const;
  /// A few lines of totals, and the first failures.
  [[nodiscard]] std::string summary() const;
};

/// Answers each query, and checks each path against the map and the known cost. `progress` is told
/// how many are done.
Report run_scenario(Searcher& searcher, std::span<const Query> queries,
                    const std::function<void(std::size_t)>& progress = {});

// Pictures

/// All that one search did.
struct Trace {
  Point start{};
  Point goal{};
  std::vector<Event> events{};
  Result result{};
  std::vector<Point> waypoints{};  ///< Drawn if set: a path from `smooth`, say.
};

/// Searches and keeps the events. The searcher's own observer is not told of them.
Trace record(Searcher& searcher, Point start, Point goal);

/// The map from above, with the explored cells, the frontier and the path. A cell's side takes
/// `cell_pixels`, or with 0 enough for a picture of about 1000 pixels.
Image draw(const Map& map, const Trace& trace, int cell_pixels = 0);

}  // namespace daedal::path
