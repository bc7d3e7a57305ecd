// Running queries, checking their answers, and saying how it went.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <daedal/path.hpp>
#include <iterator>

namespace daedal::path {
namespace {

constexpr std::array verdict_names{"ok", "longer", "shorter", "missing", "invalid"};

Verdict judge(const Map& map, const Query& query, const Result& result) {
  if (!result.found()) {
    const bool has_route = map.connects(query.start, query.goal) || query.cost.value_or(-1) >= 0;
    return has_route ? Verdict::missing : Verdict::ok;
  }
  const std::optional<double> cost = map.path_cost(result.path);
  if (!cost || result.path.front() != query.start || result.path.back() != query.goal ||
      *cost != result.cost) {
    return Verdict::invalid;
  }
  if (!query.cost || std::abs(*cost - *query.cost) <= query.tolerance) return Verdict::ok;
  return *query.cost < 0 || *cost < *query.cost ? Verdict::shorter : Verdict::longer;
}

std::string cost_text(double cost) { return fmt::format("{:.12g}", cost); }

std::string describe_failure(const Trial& trial) {
  const double known = trial.query.cost.value_or(-1);
  if (trial.verdict == Verdict::invalid) {
    return "the answer is not a path of legal moves from the start to the goal";
  }
  if (trial.verdict == Verdict::missing) {
    return known < 0 ? "no path was found, though there is one"
                     : "no path was found, but the scenario's costs " + cost_text(known);
  }
  return fmt::format("the path costs {}, but {}", cost_text(trial.cost),
                     known < 0 ? "the scenario has none" : "the scenario's " + cost_text(known));
}

// A tab or a line break in a name would shift the table's columns.
std::string table_field(std::string_view name) {
  std::string field(name);
  std::ranges::replace_if(
      field, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; }, ' ');
  return field;
}

struct Totals {
  explicit Totals(std::span<const Trial> trials) {
    for (const Trial& trial : trials) {
      ++verdicts[static_cast<std::size_t>(trial.verdict)];
      routes += trial.cost >= 0 ? 1 : 0;
      compared += trial.query.cost ? 1 : 0;
      matches += trial.query.cost && trial.verdict == Verdict::ok ? 1 : 0;
      expanded += static_cast<double>(trial.expanded);
      microseconds += static_cast<double>(trial.nanoseconds) / 1000;
      if (trial.verdict == Verdict::longer && *trial.query.cost > 0) {
        worst_excess = std::max(worst_excess, trial.cost / *trial.query.cost - 1);
      }
    }
  }

  std::array<std::size_t, verdict_names.size()> verdicts{};
  std::size_t routes = 0;
  std::size_t compared = 0;
  std::size_t matches = 0;
  double expanded = 0;
  double microseconds = 0;
  double worst_excess = 0;
};

}  // namespace

Report run_scenario(Searcher& searcher, std::span<const Query> queries,
                    const std::function<void(std::size_t)>& progress) {
  using Clock = std::chrono::steady_clock;
  Report report{.algorithm = searcher.name(), .optimal = searcher.is_optimal()};
  report.trials.reserve(queries.size());
  for (const Query& query : queries) {
    const Clock::time_point began = Clock::now();
    const Result& result = searcher.find(query.start, query.goal);
    const std::chrono::nanoseconds time = Clock::now() - began;
    report.trials.push_back({.query = query,
                             .verdict = judge(searcher.map(), query, result),
                             .cost = result.cost,
                             .moves = result.found() ? result.path.size() - 1 : 0,
                             .expanded = result.expanded,
                             .generated = result.generated,
                             .nanoseconds = time.count()});
    if (progress) progress(report.trials.size());
  }
  return report;
}

bool Report::fails(const Trial& trial) const {
  return trial.verdict != Verdict::ok && (optimal || trial.verdict != Verdict::longer);
}

bool Report::passed() const {
  return std::ranges::none_of(trials, [&](const Trial& trial) { return fails(trial); });
}

std::string Report::table(std::string_view map_name) const {
  std::string rows = "id\talg\texpanded\tgenerated\tnanos\tplen\tpcost\tscost\tmap\tverdict\n";
  const std::string algorithm_field = table_field(algorithm);
  const std::string map_field = table_field(map_name);
  for (std::size_t id = 0; id < trials.size(); ++id) {
    const Trial& trial = trials[id];
    fmt::format_to(std::back_inserter(rows), "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", id,
                   algorithm_field, trial.expanded, trial.generated, trial.nanoseconds, trial.moves,
                   cost_text(trial.cost), trial.query.cost ? cost_text(*trial.query.cost) : "nan",
                   map_field, verdict_names[static_cast<std::size_t>(trial.verdict)]);
  }
  return rows;
}

std::string Report::summary() const {
  const Totals totals(trials);
  const auto count = static_cast<double>(std::max<std::size_t>(trials.size(), 1));
  std::string lines = fmt::format(
      "{}: {} {}, {} with a route; a mean of {:.1f} microseconds and {:.1f} expansions\n",
      algorithm, trials.size(), trials.size() == 1 ? "query" : "queries", totals.routes,
      totals.microseconds / count, totals.expanded / count);
  if (totals.compared > 0) {
    lines += fmt::format("{} of {} match the scenario", totals.matches, totals.compared);
    if (const std::size_t longer = totals.verdicts[static_cast<std::size_t>(Verdict::longer)]) {
      lines += fmt::format("; {} longer, by {:.2f}% at most{}", longer, 100 * totals.worst_excess,
                           optimal ? "" : ", which this algorithm allows");
    }
    lines += '\n';
  }

  constexpr std::size_t most_listed = 5;
  std::size_t failures = 0;
  for (std::size_t id = 0; id < trials.size(); ++id) {
    if (!fails(trials[id]) || ++failures > most_listed) continue;
    const Query& query = trials[id].query;
    lines += fmt::format("query {}, ({}, {}) to ({}, {}): {}\n", id, query.start.x, query.start.y,
                         query.goal.x, query.goal.y, describe_failure(trials[id]));
  }
  if (failures > most_listed) lines += fmt::format("and {} more\n", failures - most_listed);
  return lines;
}

}  // namespace daedal::path
