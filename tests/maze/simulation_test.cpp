// The rules: the autopilot's choices and timing, walking by hand, and one maze after another.
#include "maze/play/simulation.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "maze/play/walking.hpp"
#include "mazes.hpp"

namespace daedal::maze {
namespace {

constexpr double quarter_turn_seconds = 90.0 / 220.0;

// One step north, a right turn, and two steps east.
Maze corner() {
  return Maze::decode(
      "o---o---o---o\n"
      "|         G |\n"
      "o   o---o---o\n"
      "| S |   |   |\n"
      "o---o---o---o\n");
}

Cell cell_of(const Simulation& simulation) { return cell_at(simulation.pose().position); }

bool is_one_move(const Maze& maze, Cell from, Cell to) {
  return from == to || std::ranges::any_of(all_directions, [&](Direction way) {
           return !maze.has_wall(from, way) && neighbor(from, way) == to;
         });
}

TEST(Autopilot, TurnsOnTheSpotThenWalksTwoCellsASecond) {
  Simulation simulation({.maze = corner()});
  simulation.advance(0.25);
  EXPECT_EQ(simulation.pose(), (Pose{{0.5, 1.0}, 0}));
  simulation.advance(0.25 + quarter_turn_seconds / 2);
  EXPECT_EQ(simulation.pose().position, PlanPoint(0.5, 1.5));
  EXPECT_NEAR(simulation.pose().heading, pi / 4, 1e-4);
  simulation.advance(quarter_turn_seconds / 2 + 0.75);
  EXPECT_NEAR(simulation.pose().position.x, 2.0, 1e-4);
  EXPECT_EQ(simulation.pose().heading, pi / 2);
}

TEST(Autopilot, RestartsAGivenMazeASecondAfterItsGoal) {
  Simulation simulation({.maze = corner()});
  simulation.advance(1.5 + quarter_turn_seconds - 0.001);
  EXPECT_EQ(simulation.solved(), 0U);
  simulation.advance(0.002);
  EXPECT_EQ(simulation.solved(), 1U);
  simulation.advance(0.998);
  EXPECT_EQ(cell_of(simulation), (Cell{2, 1}));
  EXPECT_EQ(simulation.theme_changes(), 0U);
  simulation.advance(0.002);
  EXPECT_EQ(cell_of(simulation), Cell{});
  EXPECT_EQ(simulation.theme_changes(), 1U);
  EXPECT_EQ(simulation.maze(), corner());
}

TEST(Autopilot, GoesOnToTheMazeOfTheNextSeed) {
  Simulation simulation({.size = {4, 3}, .seed = 40});
  EXPECT_EQ(simulation.maze(), Maze::generate({4, 3}, 40));
  simulation.advance(100);
  ASSERT_GT(simulation.restarts(), 2U);
  EXPECT_EQ(simulation.maze(), Maze::generate({4, 3}, 40 + simulation.restarts()));
  EXPECT_EQ(simulation.shortest_path(), simulation.maze().shortest_path());
}

TEST(Autopilot, SolvesAMazeOfOneCellOnceASecond) {
  Simulation simulation({.size = {1, 1}});
  simulation.advance(10.5);
  EXPECT_EQ(simulation.solved(), 11U);
}

TEST(Autopilot, IsInTheSamePlaceAtAnyFrameRate) {
  for (const Size size : {Size{16, 16}, {3, 3}}) {
    for (const std::string& solver : solver_names()) {
      Simulation at_once({.size = size, .solver = solver});
      at_once.advance(60);
      for (const int rate : {7, 240}) {
        Simulation stepped({.size = size, .solver = solver});
        for (int frame = 0; frame < 60 * rate; ++frame) stepped.advance(1.0 / rate);
        EXPECT_EQ(stepped.pose(), at_once.pose()) << solver << " at " << rate;
        EXPECT_EQ(stepped.solved(), at_once.solved());
      }
    }
  }
}

TEST(Autopilot, WithNoGoalVisitsEveryReachableCellAndNeverCrossesAWall) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Maze maze = seed % 2 == 0 ? Maze::generate({7, 5}, seed) : random_maze({7, 5}, 55, seed);
    maze.set_goals({});
    Simulation simulation({.seed = seed, .maze = maze, .solver = solver_names()[seed / 2 % 5]});
    for (std::uint64_t round = 0; round < 2; ++round) {
      std::vector<int> unvisited = distances_from_start(maze);
      for (int step = 0; step < 1000 && simulation.theme_changes() == round; ++step) {
        const Cell from = cell_of(simulation);
        unvisited[cell_index(maze.size(), from)] = -1;
        simulation.advance(0.2);
        ASSERT_TRUE(is_one_move(maze, from, cell_of(simulation))) << "seed " << seed;
      }
      EXPECT_EQ(simulation.theme_changes(), round + 1) << "seed " << seed;
      EXPECT_EQ(std::ranges::max(unvisited), -1) << "seed " << seed;
    }
  }
}

TEST(Autopilot, WaitsInASealedCell) {
  Simulation simulation({.maze = Maze({3, 3})});
  simulation.advance(300.5);
  EXPECT_EQ(simulation.pose().position, center_of({}));
  EXPECT_EQ(simulation.shortest_path(), -1);
  EXPECT_EQ(simulation.theme_changes(), 300U);
}

TEST(Solver, ExploreGoesStraightOnHalfTheTime) {
  const Maze hall = random_maze({3, 3}, 100, 0);
  const std::unique_ptr<Solver> solver = find_solver("explore")(hall, 1);
  std::array<int, 4> counts{};
  for (int i = 0; i < 6000; ++i) {
    solver->forget();
    const Direction way = solver->next_move({1, 1}, Direction::east).value();
    solver->next_move(neighbor({1, 1}, way), way);  // Leaves a mark to be forgotten.
    ++counts[static_cast<int>(way)];
  }
  for (const Direction way : all_directions) {
    EXPECT_NEAR(counts[static_cast<int>(way)], way == Direction::east ? 3000 : 1000, 120);
  }
}

TEST(Walking, SlidesAlongAWallAndPastItsPosts) {
  const PlanPoint end = slide(corner(), {0.5, 1.5}, {1.75, 1.0});
  EXPECT_NEAR(end.x, 2.25, 1e-9);
  EXPECT_NEAR(end.y, 2 - body_radius, 1e-9);
}

TEST(Walking, NeverComesNearAWallOrAPost) {
  const Maze maze = random_maze({6, 6}, 65, 2);
  Random random(3);
  PlanPoint point = center_of({3, 3});
  for (int step = 0; step < 5000; ++step) {
    const float angle = random.between(-pi, pi);
    point = slide(maze, point, PlanPoint(sine(angle), cosine(angle)) * (step % 9 == 0 ? 5.0 : 0.3));
    ASSERT_GT(glm::distance(point, glm::floor(point + 0.5)), body_radius - 1e-6);
    for (const Direction side : all_directions) {
      if (!maze.has_wall(cell_at(point), side)) continue;
      ASSERT_LT(glm::dot(point - center_of(cell_at(point)), step_of(side)),
                0.5 - body_radius + 1e-6);
    }
  }
}

TEST(Walking, ALongStepDoesNotGetThroughAWall) {
  Simulation simulation({.maze = corner()});
  simulation.set_autopilot(false);
  simulation.advance(0.5, holding(Key::w));
  EXPECT_NEAR(simulation.pose().position.y, 1.25, 1e-6);
  simulation.advance(30, holding(Key::w));
  EXPECT_NEAR(simulation.pose().position.y, 2 - body_radius, 1e-6);
}

TEST(Walking, ReachingTheGoalByHandSolvesTheMaze) {
  Simulation simulation({.maze = corner()});
  simulation.set_autopilot(false);
  simulation.advance(0.7, holding(Key::w));
  simulation.advance(1.2, holding(Key::d));
  EXPECT_EQ(simulation.solved(), 1U);
  simulation.advance(1.5);
  EXPECT_EQ(simulation.pose().position, center_of({}));
  EXPECT_EQ(simulation.solved(), 1U);
}

TEST(Walking, TheAutopilotTakesOverFromTheNearestCellCentre) {
  Simulation simulation({.maze = corner()});
  simulation.set_autopilot(false);
  simulation.advance(0.45, holding(Key::w));
  simulation.advance(0.1, {.mouse_motion = {500, 100}});
  simulation.set_autopilot(true);
  EXPECT_EQ(simulation.pose(), (Pose{{0.5, 1.5}, pi / 2}));
  simulation.advance(10);
  EXPECT_GT(simulation.solved(), 0U);
}

}  // namespace
}  // namespace daedal::maze
