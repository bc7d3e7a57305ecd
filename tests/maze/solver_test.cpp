// The solvers' ways and notes, solvers of the user's own, and how the sky camera shows them.
#include <daedal/daedal.hpp>

#include "mazes.hpp"

namespace daedal::maze {
namespace {

// Until it reaches a goal or gives up.
std::vector<Cell> walk_of(Solver& solver, const Maze& maze, std::size_t most_moves = 10'000) {
  std::vector<Cell> cells{maze.start()};
  Direction facing = Direction::north;
  while (!maze.is_goal(cells.back()) && cells.size() <= most_moves) {
    const std::optional<Direction> way = solver.next_move(cells.back(), facing);
    if (!way) break;
    EXPECT_FALSE(maze.has_wall(cells.back(), *way));
    cells.push_back(neighbor(cells.back(), facing = *way));
  }
  return cells;
}

std::vector<Cell> walk_of(std::string_view name, const Maze& maze) {
  return walk_of(*find_solver(name)(maze, 1), maze);
}

// North first: a route's way as a letter, else '#' for visited and '+' for the frontier.
std::string notes_of(const Solver& solver, Size size) {
  std::string text;
  for (int y = size.height - 1; y >= 0; --y) {
    for (int x = 0; x < size.width; ++x) {
      const CellNote note = solver.note({x, y});
      text += note.route ? "nesw"[int(*note.route)] : ".+#"[int(note.state)];
    }
    text += y > 0 ? "/" : "";
  }
  return text;
}

Maze maze_with_scattered_goals(std::uint64_t seed) {
  Maze maze = random_maze({9, 7}, 45 + std::uint32_t(seed % 5) * 10, seed);
  Random random(seed + 1000);
  std::vector<Cell> goals(seed % 4);
  for (Cell& goal : goals) goal = random_cell(maze.size(), random);
  maze.set_goals(goals);
  return maze;
}

TEST(Solvers, AllReachAGoalWhereOneCanBeReachedAndOtherwiseGiveUp) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Maze maze = maze_with_scattered_goals(seed);
    for (const std::string& name : solver_names()) {
      const std::unique_ptr<Solver> solver = find_solver(name)(maze, seed);
      for (int round = 0; round < 2; ++round) {
        const std::vector<Cell> cells = walk_of(*solver, maze);
        EXPECT_EQ(maze.is_goal(cells.back()), maze.shortest_path() >= 0) << name << ' ' << seed;
        EXPECT_LT(cells.size(), 1000U) << name << ' ' << seed;
        solver->forget();
      }
    }
  }
}

TEST(Solvers, AStarAndShortestTakeTheFewestMovesToTheNearestGoal) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Maze maze = maze_with_scattered_goals(seed);
    if (maze.shortest_path() < 0) continue;
    for (const char* name : {"astar", "shortest"}) {
      EXPECT_EQ(int(walk_of(name, maze).size()) - 1, maze.shortest_path()) << name << ' ' << seed;
    }
  }
}

TEST(Solvers, NoteWhatTheyHaveSearchedTheFrontierAndTheRoute) {
  Maze hall = random_maze({5, 3}, 100, 0);
  hall.set_start({1, 1});
  hall.set_goals(std::array{Cell{3, 1}});
  for (const auto& [name, notes] : {std::pair{"astar", ".++../+ee#./.++.."},
                                    {"shortest", "..+#+/.ee##/..+#+"},
                                    {"flood-fill", ".+.../+ee../.+..."},
                                    {"wall-follower", ".+.../+w+../.+..."}}) {
    const std::unique_ptr<Solver> solver = find_solver(name)(hall, 1);
    walk_of(*solver, hall, 1);
    EXPECT_EQ(notes_of(*solver, hall.size()), notes) << name;
  }
}

TEST(Solvers, ExploresRouteLeavesOutDeadEnds) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Maze maze = Maze::generate({8, 8}, seed);
    const std::unique_ptr<Solver> solver = find_solver("explore")(maze, seed);
    walk_of(*solver, maze);
    const std::string notes = notes_of(*solver, maze.size());
    EXPECT_EQ(std::ranges::count_if(notes, [](char mark) { return mark >= 'a'; }),
              maze.shortest_path());
  }
}

TEST(Solvers, TheWallFollowerGoesRoundAnIslandOnceAndThenExplores) {
  Maze hall = random_maze({3, 3}, 100, 0);
  hall.set_start({0, 0});
  const std::vector<Cell> cells = walk_of("wall-follower", hall);
  ASSERT_GT(cells.size(), 9U);
  EXPECT_EQ(
      std::vector(cells.begin(), cells.begin() + 9),
      (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}, {}}));
  EXPECT_EQ(cells.back(), (Cell{1, 1}));
}

// The maze as a mouse imagines it that has stood in these cells.
Maze as_seen_from(const Maze& maze, std::span<const Cell> cells) {
  Maze imagined = random_maze(maze.size(), 100, 0);
  imagined.set_goals(maze.goals());
  for (const Cell cell : cells) {
    for (const Direction side : all_directions)
      imagined.set_wall(cell, side, maze.has_wall(cell, side));
  }
  return imagined;
}

TEST(Solvers, FloodFillAlwaysGoesDownhillByTheWallsThatItHasSeenAndNoOthers) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Maze maze =
        seed % 2 == 0 ? Maze::generate({6, 6}, seed) : maze_with_scattered_goals(seed);
    if (maze.shortest_path() < 0) continue;
    const std::vector<Cell> cells = walk_of("flood-fill", maze);
    for (std::size_t moves = 1; moves < cells.size(); ++moves) {
      Maze imagined = as_seen_from(maze, std::span(cells).first(moves));
      imagined.set_start(cells[moves - 1]);
      const int before = imagined.shortest_path();
      imagined.set_start(cells[moves]);
      ASSERT_EQ(imagined.shortest_path(), before - 1) << "seed " << seed << ", move " << moves;
    }
  }
}

class Eastwards : public Solver {
 public:
  std::optional<Direction> next_move(Cell /*cell*/, Direction /*facing*/) override {
    return Direction::east;
  }
  [[nodiscard]] CellNote note(Cell cell) const override {
    if (cell.x == 3) return {.route = Direction::east};
    return {cell.x == 1 ? CellState::visited : (cell.x == 2 ? CellState::frontier : CellState{})};
  }
};

GameDesc game_eastwards(std::string_view row) {
  return {.maze = Maze::decode("o-o-o-o-o-o-o\n" + std::string(row) + "\no-o-o-o-o-o-o"),
          .own_solver = [](const Maze&, std::uint64_t) { return std::make_unique<Eastwards>(); }};
}

TEST(OwnSolver, DrivesTheWalkerButNotThroughAWall) {
  Engine engine;
  Game open(engine, game_eastwards("|S         G|"));
  open.advance(2.6);
  EXPECT_EQ(open.status().solved, 1U);

  Game blocked(engine, game_eastwards("|S    |    G|"));
  EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "a wall of cell (2, 0)",
                               [&] { blocked.advance(2.6); }));
  EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "made no solver", [&] {
    const Game game(engine, {.own_solver = [](const Maze&, std::uint64_t) { return nullptr; }});
  }));
}

TEST(OwnSolver, HasItsNotesShownByTheSkyCameraAlone) {
  Engine engine;
  Game game(engine, game_eastwards("|S         G|"));
  // From straight above, at ten pixels a cell.
  Camera camera = Camera::looking_at({3, 20, -0.5F}, {3, 0, -0.5F}, {0, 0, -1});
  camera.orthographic_height = 1;
  const auto picture = [&](std::optional<bool> notes) {
    const Size size{60, 10};
    const View view = game.prepare_frame(
        {.size = size, .camera = camera, .background = glm::vec3(0), .solver_notes = notes});
    return engine.render_image(game.scene(), view, size);
  };
  const Image plain = picture({});
  game.handle(pressing(Key::k));
  const Image noted = picture({});
  EXPECT_GT(noted.at(15, 5).b, noted.at(15, 5).r + 60);
  EXPECT_GT(noted.at(25, 5).r, noted.at(25, 5).b + 60);
  EXPECT_EQ(noted.at(40, 5), (Pixel{255, 255, 255}));
  EXPECT_EQ(noted.at(40, 2), plain.at(40, 2));
  EXPECT_EQ(picture(false), plain);
}

}  // namespace
}  // namespace daedal::maze
