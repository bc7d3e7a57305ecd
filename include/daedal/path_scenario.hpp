// Running many queries, such as Moving AI's, and checking their answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/files.hpp>
#include <daedal/path_map.hpp>
#include <daedal/path_search.hpp>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::path {

/// A route that is asked for.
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
std::vector<Query> decode_scenario(std::string_view bytes, const Map& map,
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
  double cost = -1;  ///< As in `Result`.
  /// From cell to cell, along the path.
  std::size_t moves = 0;
  /// As in `Result`.
  std::size_t expanded = 0;
  std::size_t generated = 0;
  /// How long the search took.
  std::int64_t nanoseconds = 0;
};

/// How an algorithm did on some queries.
struct Report {
  /// As `Searcher::name` gives it.
  std::string algorithm{};
  bool optimal = true;  ///< Whether it promised the cheapest paths.
  /// One for each query, in order.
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

}  // namespace daedal::path
