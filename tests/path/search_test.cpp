// The algorithms: exact, reusable, shareable, and open to stepping and watching.
#include <algorithm>
#include <numbers>
#include <set>
#include <thread>

#include "path/maps.hpp"

namespace daedal::path {
namespace {

using std::numbers::sqrt2;
using test::fails_with;
using testing::ElementsAre;

std::vector<SearcherDesc> every_way_to_search(bool even_costs) {
  std::vector<SearcherDesc> ways{{.algorithm = Algorithm::bfs},
                                 {.algorithm = Algorithm::dijkstra},
                                 {},
                                 {.heuristic = Heuristic::octile},
                                 {.heuristic = Heuristic::manhattan},
                                 {.heuristic = Heuristic::euclidean},
                                 {.heuristic = Heuristic::chebyshev},
                                 {.weight = 0.5},
                                 {.weight = 1.5}};
  if (even_costs) ways.insert(ways.end(), {{Algorithm::jps}, {Algorithm::jps_plus}});
  return ways;
}

struct Coverage {
  int routes = 0;
  int no_routes = 0;
  int blocked_ends = 0;
  int equal_ends = 0;
};

testing::AssertionResult answers_rightly(Searcher& searcher, const SearcherDesc& options,
                                         Point start, Point goal, double least) {
  const Result& result = searcher.find(start, goal);
  const bool is_path = result.found() && result.path.front() == start &&
                       result.path.back() == goal &&
                       searcher.map().path_cost(result.path) == result.cost;
  const double most = searcher.is_optimal() ? least
                      : options.weight > 1  ? options.weight * least
                                            : std::numeric_limits<double>::infinity();
  if (least < 0 ? !result.found() && result.cost == -1 && result.expanded == 0
                : is_path && result.cost > least - 1e-9 && result.cost < most + 1e-9) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << searcher.name() << " from " << testing::PrintToString(start) << " to "
         << testing::PrintToString(goal) << " gives " << result.cost << ", not " << least;
}

void compare_with_reference(const Map& map, bool even_costs, Random& random, Coverage& coverage) {
  const Point start = random_cell(random, map);
  const std::vector<double> least = reference_costs(map, start);
  std::vector<Point> goals{start};
  while (goals.size() < 16) goals.push_back(random_cell(random, map));
  for (const SearcherDesc& options : every_way_to_search(even_costs)) {
    Searcher searcher(map, options);
    for (const Point goal : goals) {
      const double cost = least[goal.y * map.size().width + goal.x];
      ASSERT_TRUE(answers_rightly(searcher, options, start, goal, cost));
      const bool is_blocked = !map.is_open(start) || !map.is_open(goal);
      ++(is_blocked  ? coverage.blocked_ends
         : cost < 0  ? coverage.no_routes
         : cost == 0 ? coverage.equal_ends
                     : coverage.routes);
    }
  }
}

void compare_on_many(const std::function<Map(Random&)>& make_map, bool even_costs, int count) {
  Coverage coverage;
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Map map = make_map(random);
    compare_with_reference(map, even_costs, random, coverage);
  }
  EXPECT_GT(coverage.routes, 1000);
  EXPECT_GT(coverage.no_routes, 0);
  EXPECT_GT(coverage.equal_ends, 0);
  Random random(0);
  if (make_map(random).maze() == nullptr) {
    EXPECT_GT(coverage.blocked_ends, 0);
  }
}

void compare_on_grids(const Terrain& terrain, int count) {
  compare_on_many([&](Random& random) { return random_grid(random, terrain); }, !terrain.costs,
                  count);
}

TEST(Searches, EqualTheReferenceWithEightMoves) { compare_on_grids({}, 200); }

TEST(Searches, EqualTheReferenceWithFourMoves) { compare_on_grids({Connectivity::four}, 100); }

TEST(Searches, EqualTheReferenceWithCellCosts) {
  compare_on_grids({.costs = true}, 50);
  compare_on_grids({.connectivity = Connectivity::four, .costs = true}, 50);
}

TEST(Searches, EqualTheReferenceWithWater) {
  compare_on_grids({.water = true}, 80);
  compare_on_grids({.connectivity = Connectivity::four, .water = true}, 40);
}

TEST(Searches, EqualTheReferenceInWallMazes) { compare_on_many(random_maze, true, 100); }

TEST(Searches, ByBreadthTakeTheFewestMoves) {
  Random random(1);
  for (int i = 0; i < 20; ++i) {
    const Map map = random_grid(random, {.costs = true});
    const Point start = random_cell(random, map);
    const Point goal = random_cell(random, map);
    const double moves = reference_costs(map, start, true)[goal.y * map.size().width + goal.x];
    EXPECT_EQ(Searcher(map, {Algorithm::bfs}).find(start, goal).path.size(), moves + 1);
  }
}

TEST(Searches, NeverCutACorner) {
  const Map map = map_of({".@", "..", "@."});
  for (const Algorithm algorithm : all_algorithms) {
    EXPECT_THAT(Searcher(map, {algorithm}).find({0, 0}, {1, 2}).path,
                ElementsAre(Point{0, 0}, Point{0, 1}, Point{1, 1}, Point{1, 2}));
  }
  EXPECT_FALSE(map_of({".@", "@."}).connects({0, 0}, {1, 1}));
}

TEST(Searches, CrossAndLeaveWaterButNeverEnterIt) {
  const Map map = map_of({".WWW.", "@@@@."});
  for (const Algorithm algorithm : all_algorithms) {
    Searcher searcher(map, {algorithm});
    EXPECT_EQ(searcher.find({0, 0}, {1, 0}).cost, -1);
    EXPECT_EQ(searcher.find({0, 0}, {4, 0}).cost, -1);
    EXPECT_EQ(searcher.find({1, 0}, {3, 0}).cost, 2);
    EXPECT_EQ(searcher.find({1, 0}, {4, 1}).cost, 4);
  }
}

TEST(Searches, GoRoundASwampOnlyIfThatIsCheaper) {
  const auto cost_at = [](std::uint8_t swamp_cost) {
    return Searcher(map_of({"...", ".S."}, {.swamp_cost = swamp_cost})).find({0, 1}, {2, 1}).cost;
  };
  EXPECT_EQ(cost_at(1), 2);
  EXPECT_DOUBLE_EQ(cost_at(2), 2 * sqrt2);
  EXPECT_EQ(cost_at(0), 4);
}

// Its distances overflow 32 bits, in the lanes' totals and in the landmarks' table.
TEST(Searches, StayExactOnAPathOfAThirdOfAMillionMoves) {
  constexpr Size size{max_side, 79};
  Grid grid{.size = size, .costs = std::vector<std::uint8_t>(size.width * size.height, 1)};
  for (int y = 1; y < size.height; y += 2) {
    std::fill_n(grid.costs.begin() + y * size.width + (y % 4 == 1 ? 0 : 1), size.width - 1, 0);
  }
  const Map map(std::move(grid));
  for (const Algorithm algorithm : all_algorithms) {
    EXPECT_EQ(Searcher(map, {algorithm}).find({0, 0}, {0, 78}).cost, 40 * (max_side - 1) + 78);
  }
}

TEST(Searches, KnowWhetherTheyAreOptimal) {
  const Map eight = map_of({".."});
  const Map four = map_of({".."}, {Connectivity::four});
  const Map costly = map_of({".S"}, {Connectivity::four, 2});
  EXPECT_FALSE(Searcher(eight, {Algorithm::bfs}).is_optimal());
  EXPECT_TRUE(Searcher(four, {Algorithm::bfs}).is_optimal());
  EXPECT_FALSE(Searcher(costly, {Algorithm::bfs}).is_optimal());
  EXPECT_FALSE(Searcher(eight, {.heuristic = Heuristic::manhattan}).is_optimal());
  EXPECT_TRUE(Searcher(costly, {.heuristic = Heuristic::manhattan}).is_optimal());
  EXPECT_TRUE(Searcher(eight, {.heuristic = Heuristic::euclidean}).is_optimal());
  EXPECT_FALSE(Searcher(eight, {.weight = 1.01}).is_optimal());
  for (const Algorithm algorithm : std::span(all_algorithms).subspan(1)) {
    EXPECT_TRUE(Searcher(eight, {algorithm}).is_optimal());
  }
}

TEST(Searches, ExpandLessWithEachBetterIdea) {
  maze::Maze layout = maze::Maze::generate({60, 60}, 3);
  for (int i = 0; i < 59 * 59; i += 3)
    layout.set_wall({i % 59, i / 59}, maze::Direction::east, false);
  const Map map(layout);
  const auto expanded = [&](const SearcherDesc& options) {
    return Searcher(map, options).find({5, 30}, {55, 20}).expanded;
  };
  EXPECT_LT(expanded({.heuristic = Heuristic::euclidean}), expanded({Algorithm::dijkstra}));
  EXPECT_LT(expanded({}), expanded({.heuristic = Heuristic::euclidean}));
  EXPECT_LT(expanded({.weight = 3}), expanded({}));
  EXPECT_LT(expanded({Algorithm::jps}), expanded({}));
  EXPECT_LT(expanded({Algorithm::jps_plus}), expanded({Algorithm::jps}));
}

TEST(Searches, AcrossOpenGroundExpandOnlyThePath) {
  const Map map = open_map({200, 120});
  EXPECT_EQ(Searcher(map).find({3, 5}, {190, 100}).expanded, 188);
  EXPECT_EQ(Searcher(map, {Algorithm::jps}).find({3, 5}, {190, 100}).expanded, 1);
}

TEST(Searches, GiveTheSameSteppedWatchedOrNeither) {
  Random random(7);
  for (int i = 0; i < 40; ++i) {
    const Map map = i % 4 == 0 ? random_maze(random) : random_grid(random, {.water = i % 4 == 1});
    const Point start = random_cell(random, map);
    const Point goal = random_cell(random, map);
    for (const Algorithm algorithm : all_algorithms) {
      Searcher searcher(map, {algorithm});
      const Result plain = searcher.find(start, goal);
      const Trace trace = record(searcher, start, goal);

      // A query that is left unfinished must leave no mark.
      searcher.begin(goal, start);
      searcher.step();
      std::vector<Event> events;
      searcher.set_observer([&](const Event& event) { events.push_back(event); });
      std::size_t steps = 0;
      for (searcher.begin(start, goal); !searcher.is_finished(); searcher.step()) {
        ASSERT_EQ(searcher.result().expanded, steps++);
        ASSERT_FALSE(searcher.result().found());
      }
      EXPECT_FALSE(searcher.step());
      EXPECT_TRUE(events == trace.events);
      EXPECT_EQ(events.size(), plain.expanded + plain.generated);
      for (const Result& result : {trace.result, searcher.result()}) {
        EXPECT_EQ(std::tie(result.path, result.cost, result.expanded, result.generated),
                  std::tie(plain.path, plain.cost, plain.expanded, plain.generated));
      }
    }
  }
}

TEST(Searches, ExpandEachCellOnceAfterGeneratingItFromAnExpandedOne) {
  const Map map = map_of({"......", ".@@@@.", "...@..", ".@.@.@", ".@.@.."});
  for (const Algorithm algorithm : all_algorithms) {
    Searcher searcher(map, {algorithm});
    const Trace trace = record(searcher, {2, 4}, {5, 4});
    ASSERT_GT(trace.events.size(), 4);
    std::set<int> generated;
    std::set<int> expanded;
    const auto number = [](Point cell) { return 6 * cell.y + cell.x; };
    for (const Event& event : trace.events) {
      EXPECT_TRUE(event.cell == trace.start || expanded.contains(number(event.parent)));
      if (event.kind == Event::Kind::generated) {
        generated.insert(number(event.cell));
      } else {
        EXPECT_TRUE(generated.contains(number(event.cell)));
        EXPECT_TRUE(expanded.insert(number(event.cell)).second);
      }
    }
  }
}

TEST(Searchers, ShareOneMapAcrossThreads) {
  const maze::Maze layout = maze::Maze::generate({64, 64}, 5);
  const Map map(layout);
  const Point start{layout.start().x, layout.start().y};
  const Point goal{layout.goals()[0].x, layout.goals()[0].y};
  std::array<double, 10> costs{};
  {
    std::vector<std::jthread> threads;
    threads.reserve(costs.size());
    for (std::size_t i = 0; i < costs.size(); ++i) {
      threads.emplace_back([&, i] {
        Searcher searcher(map, {i < 5 ? Algorithm::jps_plus : all_algorithms[i - 5]});
        for (int repeat = 0; repeat < 20; ++repeat) costs[i] += searcher.find(start, goal).cost;
      });
    }
  }
  EXPECT_THAT(costs, testing::Each(20 * layout.shortest_path()));
}

TEST(Searchers, KeepTheirMapAliveAndCanMoveInMidSearch) {
  Searcher first(open_map({9, 9}));
  first.begin({0, 0}, {8, 8});
  first.step();
  Searcher second = std::move(first);
  while (second.step()) {
  }
  EXPECT_DOUBLE_EQ(second.result().cost, 8 * sqrt2);
}

TEST(Searchers, GiveUpAQueryWhoseObserverThrows) {
  Searcher searcher(open_map({9, 9}));
  searcher.begin({0, 0}, {8, 0});
  searcher.set_observer([](const Event&) { throw std::runtime_error("enough"); });
  EXPECT_THROW(searcher.step(), std::runtime_error);
  EXPECT_TRUE(searcher.is_finished());
  searcher.set_observer({});
  EXPECT_EQ(searcher.find({0, 0}, {8, 0}).cost, 8);
}

TEST(Searchers, RefuseWhatMakesNoSense) {
  const Map map = map_of({".S."}, {.swamp_cost = 3});
  const auto refuses = [&](const SearcherDesc& options, std::string_view words) {
    return fails_with(ErrorKind::invalid_argument, words, [&] { Searcher(map, options).step(); });
  };
  EXPECT_TRUE(refuses({Algorithm::jps}, "cost from 1 to 3"));
  EXPECT_TRUE(refuses({Algorithm::jps_plus}, "jps+ needs"));
  EXPECT_TRUE(refuses({.weight = -1}, "weight"));
  EXPECT_TRUE(refuses({.weight = std::numeric_limits<double>::quiet_NaN()}, "weight"));
  EXPECT_TRUE(refuses({.algorithm = Algorithm::dijkstra, .weight = 2}, "only astar"));
  EXPECT_TRUE(
      fails_with(ErrorKind::invalid_argument, "the goal (3, 0) is outside the 3x1 map", [&] {
        Searcher(map).find({0, 0}, {3, 0});
      }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "null",
                         [&] { Searcher(map, std::unique_ptr<Strategy>()).step(); }));
}

TEST(Maps, RefuseWrongSizes) {
  const auto refuses = [](ErrorKind kind, std::string_view words, const Grid& grid) {
    return fails_with(kind, words, [&] { const Map map(grid); });
  };
  EXPECT_TRUE(refuses(ErrorKind::invalid_argument, "0x0", {}));
  EXPECT_TRUE(refuses(ErrorKind::limit, "8193x1", {.size = {max_side + 1, 1}}));
  EXPECT_TRUE(refuses(ErrorKind::invalid_argument, "needs 2 values in `costs`", {{2, 1}, {1}}));
  EXPECT_TRUE(refuses(ErrorKind::invalid_argument, "`water`",
                      {.size = {2, 1}, .costs = {1, 1}, .water = {true}}));
}

TEST(Maps, ListMovesAndPriceOnlyRealPaths) {
  const Map map = map_of({".S", "..", "@."}, {.swamp_cost = 3});
  std::vector<double> costs;
  for (const Move& move : map.moves({0, 1})) costs.push_back(move.cost);
  EXPECT_THAT(costs, testing::UnorderedElementsAre(1, 1, 2 * sqrt2));
  EXPECT_EQ(map.moves({0, 2}).count + map.moves({-1, 0}).count, 0);

  const auto cost = [&](const std::vector<Point>& path) { return map.path_cost(path); };
  EXPECT_EQ(cost({{0, 0}}), 0);
  EXPECT_EQ(cost({{0, 0}, {1, 0}, {1, 1}}), 4);
  for (const std::vector<Point>& wrong : std::vector<std::vector<Point>>{
           {}, {{0, 2}}, {{0, 0}, {0, 0}}, {{1, 0}, {1, 2}}, {{0, 1}, {1, 2}}, {{1, 0}, {2, 0}}}) {
    EXPECT_EQ(cost(wrong), std::nullopt);
  }
}

}  // namespace
}  // namespace daedal::path
