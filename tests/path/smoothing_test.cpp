// Straight lines, and smoothed paths, held to plain geometry.
#include <algorithm>
#include <cmath>

#include "path/maps.hpp"

namespace daedal::path {
namespace {

// Whether the line between two cells' centres meets a closed box, which is in half cells.
bool line_touches(Point from, Point to, Point low, Point high) {
  const Point first{2 * from.x + 1, 2 * from.y + 1};
  const Point second{2 * to.x + 1, 2 * to.y + 1};
  if (std::max(first.x, second.x) < low.x || std::min(first.x, second.x) > high.x ||
      std::max(first.y, second.y) < low.y || std::min(first.y, second.y) > high.y) {
    return false;
  }
  const auto side = [&](int x, int y) {
    return (second.x - first.x) * (y - first.y) - (second.y - first.y) * (x - first.x);
  };
  const auto [least, greatest] = std::minmax(
      {side(low.x, low.y), side(low.x, high.y), side(high.x, low.y), side(high.x, high.y)});
  return least <= 0 && greatest >= 0;
}

bool line_touches_a_wall(const Map& map, Point from, Point to) {
  for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
      const Point far_corner{2 * x + 2, 2 * y + 2};
      const auto touches = [&](Point low) { return line_touches(from, to, low, far_corner); };
      if (!map.is_open({x, y}) && touches({2 * x, 2 * y})) return true;
      const maze::Maze* const layout = map.maze();
      if (layout == nullptr) continue;
      if (layout->has_wall({x, y}, maze::Direction::east) && touches({2 * x + 2, 2 * y}))
        return true;
      if (layout->has_wall({x, y}, maze::Direction::north) && touches({2 * x, 2 * y + 2}))
        return true;
    }
  }
  return false;
}

Map any_dry_map(Random& random, int kind) {
  if (kind % 4 == 0) return random_maze(random);
  return random_grid(random,
                     {.connectivity = kind % 4 == 1 ? Connectivity::four : Connectivity::eight,
                      .costs = kind % 4 == 2});
}

TEST(Lines, AreClearExactlyWhenTheyTouchNoWall) {
  Random random(1);
  std::array<int, 2> outcomes{};
  for (int i = 0; i < 100; ++i) {
    const Map map = any_dry_map(random, i);
    for (int line = 0; line < 40; ++line) {
      const Point from = random_cell(random, map);
      const Point to = random_cell(random, map);
      const bool is_clear = !line_touches_a_wall(map, from, to);
      ASSERT_EQ(map.line_cost(from, to).has_value(), is_clear) << i << ", " << line;
      ASSERT_EQ(map.line_cost(from, to), map.line_cost(to, from));
      ++outcomes[is_clear ? 1 : 0];
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(1000)));
}

TEST(Lines, CostTheirLengthInEachCell) {
  EXPECT_EQ(open_map({5, 4}).line_cost({0, 0}, {4, 3}), 5);
  const Map map = map_of({".S.", "..."}, {.swamp_cost = 5});
  EXPECT_EQ(map.line_cost({0, 0}, {2, 0}), 6);
  // A quarter of this one lies in the swamp.
  EXPECT_DOUBLE_EQ(*map.line_cost({0, 0}, {2, 1}), 2 * std::sqrt(5));
  EXPECT_EQ(map.line_cost({0, 0}, {3, 0}), std::nullopt);
  EXPECT_EQ(map_of({".W."}).line_cost({0, 0}, {2, 0}), std::nullopt);
}

TEST(Smoothing, TouchesNoWallAndCostsNoMore) {
  Random random(2);
  double before = 0;
  double after = 0;
  for (int i = 0; i < 300; ++i) {
    const Map map = any_dry_map(random, i);
    const Point start = random_cell(random, map);
    const Result result = Searcher(map).find(start, random_cell(random, map));
    const std::vector<Point> waypoints = smooth(map, result.path);
    ASSERT_EQ(waypoints.empty(), !result.found());
    if (waypoints.empty()) continue;
    EXPECT_EQ(waypoints.front(), result.path.front());
    EXPECT_EQ(waypoints.back(), result.path.back());
    double cost = 0;
    for (std::size_t end = 1; end < waypoints.size(); ++end) {
      ASSERT_FALSE(line_touches_a_wall(map, waypoints[end - 1], waypoints[end])) << i;
      cost += *map.line_cost(waypoints[end - 1], waypoints[end]);
    }
    EXPECT_LE(cost, result.cost + 1e-9);
    before += result.cost;
    after += cost;
  }
  EXPECT_LT(after, 0.99 * before);
}

TEST(Smoothing, LeavesOneLineAcrossOpenGround) {
  const Map map = open_map({30, 20});
  EXPECT_THAT(smooth(map, Searcher(map).find({1, 2}, {28, 13}).path),
              testing::ElementsAre(Point{1, 2}, Point{28, 13}));
  EXPECT_THAT(smooth(map, std::array{Point{4, 4}}), testing::ElementsAre(Point{4, 4}));
  EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "not a path", [&] {
    smooth(map, std::array{Point{0, 0}, Point{2, 0}});
  }));
}

}  // namespace
}  // namespace daedal::path
