// The maze as a value, and its generator.
#include <algorithm>

#include "mazes.hpp"

namespace daedal::maze {
namespace {

using test::fails_with;
using testing::ElementsAre;

std::size_t count_openings(const Maze& maze) {
  std::size_t count = 0;
  for (int y = 0; y < maze.size().height; ++y) {
    for (int x = 0; x < maze.size().width; ++x) {
      count += int{!maze.has_wall({x, y}, Direction::north)};
      count += int{!maze.has_wall({x, y}, Direction::east)};
    }
  }
  return count;
}

void expect_perfect(const Maze& maze) {
  const std::vector<int> distances = distances_from_start(maze);
  EXPECT_EQ(std::ranges::count(distances, -1), 0) << "connected";
  EXPECT_EQ(count_openings(maze), distances.size() - 1) << "a connected graph with no loop";
  ASSERT_EQ(maze.goals().size(), 1U);
  EXPECT_EQ(distances[cell_index(maze.size(), maze.goals()[0])], std::ranges::max(distances));
  EXPECT_EQ(maze.shortest_path(), std::ranges::max(distances));
}

TEST(Maze, HasItsGoalInTheCentralOneTwoOrFourCells) {
  const auto goals = [](Size size) {
    const Maze maze(size);
    return std::vector(maze.goals().begin(), maze.goals().end());
  };
  EXPECT_THAT(goals({5, 3}), ElementsAre(Cell{2, 1}));
  EXPECT_THAT(goals({4, 3}), ElementsAre(Cell{1, 1}, Cell{2, 1}));
  EXPECT_THAT(goals({16, 16}), ElementsAre(Cell{7, 7}, Cell{8, 7}, Cell{7, 8}, Cell{8, 8}));
}

TEST(Maze, AWallIsTheSameFromBothSides) {
  Maze maze({2, 2});
  maze.set_wall({0, 0}, Direction::north, false);
  EXPECT_FALSE(maze.has_wall({0, 1}, Direction::south));
  EXPECT_EQ(count_openings(maze), 1U);
  maze.set_wall({0, 1}, Direction::south, true);
  EXPECT_EQ(maze, Maze({2, 2}));
}

TEST(Maze, NewGoalsReplaceTheOld) {
  Maze maze({3, 3});
  maze.set_goals(std::vector<Cell>{{0, 2}, {2, 0}, {0, 2}});
  EXPECT_THAT(std::vector(maze.goals().begin(), maze.goals().end()),
              ElementsAre(Cell{2, 0}, Cell{0, 2}));
  EXPECT_FALSE(maze.is_goal({1, 1}));
  EXPECT_TRUE(maze.is_goal({2, 0}));
}

TEST(Maze, RefusesSizesAndCellsOutOfRange) {
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "0x4", [] { Maze::generate({0, 4}, 1); }));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "4096", [] { Maze::generate({2, 4097}, 1); }));
  Maze maze({2, 2});
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "(2, 0)", [&] { maze.set_start({2, 0}); }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "(0, -1)", [&] {
    maze.set_goals(std::vector<Cell>{{0, 0}, {0, -1}});
  }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "outer wall", [&] {
    maze.set_wall({0, 0}, Direction::west, false);
  }));
  EXPECT_EQ(maze, Maze({2, 2}));
}

TEST(Maze, TheShortestPathLeadsToTheNearestGoalThatCanBeReached) {
  int unreachable = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Maze maze = random_maze({10, 8}, 50, seed);
    const std::vector<int> distances = distances_from_start(maze);
    int nearest = -1;
    for (const Cell goal : maze.goals()) {
      const int distance = distances[cell_index(maze.size(), goal)];
      if (distance >= 0 && (nearest < 0 || distance < nearest)) nearest = distance;
    }
    EXPECT_EQ(maze.shortest_path(), nearest) << "seed " << seed;
    unreachable += int{nearest < 0};
  }
  EXPECT_GT(unreachable, 0);
}

TEST(Generator, EveryMazeIsConnectedWithNoLoopAndItsGoalFarthestFromItsStart) {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Cell last = random_cell({24, 24}, random);
    SCOPED_TRACE(i);
    expect_perfect(Maze::generate({last.x + 1, last.y + 1}, random.next()));
  }
  for (const Size size : {Size{1, 1}, {max_side, 1}, {1, max_side}, {max_side, 5}, {200, 200}}) {
    expect_perfect(Maze::generate(size, 7));
  }
}

TEST(Generator, TheLargestMazeOpensOneWallFewerThanItHasCellsAndCanBeSolved) {
  const Maze maze = Maze::generate({max_side, max_side}, 7);
  int open_walls = 0;
  for (int y = 0; y < max_side; ++y) {
    for (int x = 0; x < max_side; ++x) {
      open_walls += int{!maze.has_wall({x, y}, Direction::north)} +
                    int{!maze.has_wall({x, y}, Direction::east)};
    }
  }
  EXPECT_EQ(open_walls, max_side * max_side - 1);
  EXPECT_GE(maze.shortest_path(), max_side);
}

TEST(Generator, FavoursNoDirection) {
  const Maze maze = Maze::generate({200, 200}, 3);
  int northwards = 0;
  for (int i = 0; i < 200 * 200; ++i) {
    northwards += int{!maze.has_wall({i % 200, i / 200}, Direction::north)};
  }
  EXPECT_NEAR(northwards, 20000, 300);
}

TEST(Generator, ASeedGivesTheSameMazeEverywhere) {
  EXPECT_EQ(Maze::generate({5, 3}, 314159).encode(),
            "o---o---o---o---o---o\n"
            "|               |   |\n"
            "o   o   o   o   o   o\n"
            "|   |   |   |       |\n"
            "o   o---o---o---o   o\n"
            "|     S | G         |\n"
            "o---o---o---o---o---o\n");
  EXPECT_NE(Maze::generate({5, 3}, 314160), Maze::generate({5, 3}, 314159));
}

}  // namespace
}  // namespace daedal::maze
