// Finding paths on a map, with a built-in algorithm or your own.
#pragma once

#include <cstddef>
#include <daedal/path_map.hpp>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace daedal::path {

/// The built-in ways to search.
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

/// The greatest `SearcherDesc::weight`.
inline constexpr double max_weight = 1000;

/// Which built-in algorithm a searcher uses, and how.
struct SearcherDesc {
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

  /// Whether there is a path.
  [[nodiscard]] bool found() const { return !path.empty(); }
};

/// Something that a search did.
struct Event {
  /// A cell was put on the frontier, or taken from it.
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
  /// What is asked.
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] Point start() const { return start_; }
  [[nodiscard]] Point goal() const { return goal_; }
  /// Whether `finish` has been called.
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
  /// Throws if the algorithm does not suit the rest of `desc`, or the map.
  explicit Searcher(const Map& map, const SearcherDesc& desc = {});
  /// With an algorithm of your own.
  Searcher(const Map& map, std::unique_ptr<Strategy> strategy);

  /// Searches to the end. The result lasts until the next query. Throws for a cell outside the
  /// map; a blocked one has no route.
  const Result& find(Point start, Point goal);

  /// Sets up a query for `step`. Throws as `find` does.
  void begin(Point start, Point goal);
  /// Expands one node, unless the query is finished. Returns whether there is more to do.
  bool step();
  /// Whether the query has its answer.
  [[nodiscard]] bool is_finished() const { return search_.is_finished(); }
  /// That answer, or until then the counts so far.
  [[nodiscard]] const Result& result() const { return search_.result_; }

  /// Sets who is told of events from now on. With none, `{}`, no time is spent on them. Returns
  /// the observer that it replaces.
  Observer set_observer(Observer observer);

  /// What it searches.
  [[nodiscard]] const Map& map() const { return search_.map(); }
  /// Such as `astar` or `jps+`.
  [[nodiscard]] std::string name() const { return strategy_->name(); }
  /// Whether its paths are the cheapest, as it is set up, on this map.
  [[nodiscard]] bool is_optimal() const { return strategy_->is_optimal(); }

 private:
  Search search_;
  std::unique_ptr<Strategy> strategy_;
};

}  // namespace daedal::path
