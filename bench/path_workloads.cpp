// The maps, their queries, and the stopwatch.
#include "path_workloads.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <daedal/math.hpp>
#include <daedal/path.hpp>
#include <functional>
#include <stdexcept>
#include <utility>

#include "boost_astar.hpp"
#include "timing.hpp"

namespace daedal::bench {
namespace {

constexpr std::size_t queries_per_map = 50;

struct MapFamily {
  const char* folder;
  std::array<const char*, 2> maps;

  [[nodiscard]] std::string name() const { return std::string("path-") + folder; }
};

// The one family that needs no files.
constexpr MapFamily generated_family{"generated", {"scattered", "walls"}};
constexpr std::array map_families{
    MapFamily{"bg512", {"AR0011SR", "AR0602SR"}},
    MapFamily{"dao", {"arena2", "brc202d"}},
    MapFamily{"sc1", {"AcrosstheCape", "Aftershock"}},
    MapFamily{"street", {"Berlin_0_256", "Boston_0_1024"}},
    MapFamily{"room", {"8room_000", "64room_002"}},
    MapFamily{"maze512", {"maze512-1-0", "maze512-32-0"}},
    MapFamily{"random", {"random512-10-0", "random512-40-0"}},
    generated_family,
};

// A wall maze, or a grid with a quarter of its cells blocked.
path::Map generate_map(std::string_view name) {
  constexpr Size size{256, 256};
  if (name == "walls") return path::Map(maze::Maze::generate(size, 1));
  Random random(1);
  std::vector<std::uint8_t> costs(std::size_t{size.width} * size.height);
  for (std::uint8_t& cost : costs) cost = random.below(4) == 0 ? 0 : 1;
  return path::Map(path::Grid{.size = size, .costs = std::move(costs)});
}

std::vector<path::Query> random_queries(const path::Map& map) {
  Random random(2);
  const auto any_cell = [&] {
    return path::Point{static_cast<int>(random.below(map.size().width)),
                       static_cast<int>(random.below(map.size().height))};
  };
  std::vector<path::Query> queries;
  while (queries.size() < queries_per_map) {
    const path::Query query{any_cell(), any_cell()};
    if (map.connects(query.start, query.goal)) queries.push_back(query);
  }
  return queries;
}

// Spread evenly over the scenario, and so over its lengths.
std::vector<path::Query> sample_queries(const std::vector<path::Query>& all) {
  std::vector<path::Query> queries;
  for (std::size_t i = 0; i < queries_per_map; ++i) {
    queries.push_back(all[(2 * i + 1) * all.size() / (2 * queries_per_map)]);
  }
  return queries;
}

// Searches run on one thread, so the processor's time leaves out only other programs' turns.
double seconds_for(const std::function<void()>& action) {
  const std::clock_t began = std::clock();
  action();
  return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

struct PathEntrant {
  std::function<double(const path::Query&)> find;
  std::vector<double> passes{};  // Mean microseconds a query.
  std::vector<double> costs{};

  void run_pass(std::span<const path::Query> queries) {
    costs.resize(queries.size());
    const double seconds =
        seconds_for([&] { std::ranges::transform(queries, costs.begin(), std::ref(find)); });
    passes.push_back(1e6 * seconds / static_cast<double>(queries.size()));
  }

  [[nodiscard]] double median() const { return median_of(passes); }
};

void measure_map(std::string_view name, const path::Map& map, std::span<const path::Query> queries,
                 int passes) {
  BoostAstar baseline(map);
  std::vector<PathEntrant> entrants{
      {[&](const path::Query& query) { return baseline.find(query.start, query.goal); }}};
  double preparation = 0;  // Of the last, which is the one that has any.
  using enum path::Algorithm;
  for (const path::Algorithm algorithm : {astar, jps, jps_plus}) {
    std::shared_ptr<path::Searcher> searcher;
    preparation = seconds_for([&] {
      searcher = std::make_shared<path::Searcher>(map, path::SearcherDesc{.algorithm = algorithm});
    });
    entrants.push_back({[searcher](const path::Query& query) {
      return searcher->find(query.start, query.goal).cost;
    }});
  }
  for (int pass = 0; pass < passes; ++pass) {
    for (PathEntrant& entrant : entrants) entrant.run_pass(queries);
  }

  const auto agree = [](double first, double second) { return std::abs(first - second) < 1e-4; };
  fmt::print("{:<16}", name);
  for (PathEntrant& entrant : entrants) {
    if (!std::ranges::equal(entrant.costs, entrants.front().costs, agree)) {
      throw std::runtime_error(fmt::format("on {}, a search disagrees with Boost.Graph", name));
    }
    fmt::print(" {:>9.1f}", entrant.median());
  }
  for (PathEntrant& entrant : std::span(entrants).subspan(1)) {
    fmt::print(" {:>8.1f}", entrants.front().median() / entrant.median());
  }
  fmt::print(" {:>9.2f}\n", preparation);
  std::fflush(stdout);
}

void measure_family(const MapFamily& family, const std::filesystem::path& data, int passes) {
  const bool is_generated = family.name() == generated_family.name();
  if (!is_generated && data.empty()) {
    return fmt::print("{:<16} skipped: it needs --data or DAEDAL_TEST_DATA\n", family.name());
  }
  for (const std::string name : family.maps) {
    const std::filesystem::path folder = data / "movingai" / family.folder;
    const path::Map map =
        is_generated ? generate_map(name) : path::Map::load(folder / (name + ".map"));
    measure_map(name, map,
                is_generated ? random_queries(map)
                             : sample_queries(load_scenario(folder / (name + ".map.scen"), map)),
                passes);
  }
}

}  // namespace

std::vector<std::string> path_workload_names() {
  std::vector<std::string> names{"path"};
  for (const MapFamily& family : map_families) names.push_back(family.name());
  return names;
}

void measure_paths(std::span<const std::string> chosen, const std::filesystem::path& data,
                   int passes) {
  const bool wants_all = chosen.empty() || std::ranges::count(chosen, "path") > 0;
  bool has_heading = false;
  for (const MapFamily& family : map_families) {
    if (!wants_all && std::ranges::count(chosen, family.name()) == 0) continue;
    if (!std::exchange(has_heading, true)) {
      fmt::print("\n{:<16} {:>9} {:>9} {:>9} {:>9} {:>8} {:>8} {:>8} {:>9}\n", "map", "Boost us",
                 "astar us", "jps us", "jps+ us", "astar x", "jps x", "jps+ x", "tables s");
    }
    measure_family(family, data, passes);
  }
}

}  // namespace daedal::bench
