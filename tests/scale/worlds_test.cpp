// Many mazes at once.
#include <daedal/maze.hpp>
#include <daedal/maze_worlds.hpp>

#include "scale/pictures.hpp"

namespace daedal::maze {
namespace {

Camera eyes_in(Cell cell, float heading) {
  return {.position = glm::vec3(cell.x, 0, -cell.y) + glm::vec3(0.5F, 0.5F, -0.5F),
          .rotation = heading_and_pitch(heading, 0)};
}

TEST(MazeWorlds, ShowEachMazesOwnWallsAndHideNothingThatCanBeSeen) {
  Engine engine({.backend = Backend::native});
  Worlds worlds(engine, 6);
  Random random(2);
  constexpr Size size{33, 33};
  for (std::uint64_t round = 0; round < 8; ++round) {
    std::vector<BatchView> views;
    std::vector<float> distances;
    for (std::size_t world = 0; world < worlds.count(); ++world) {
      const Size cells{int(1 + random.below(9)), int(1 + random.below(9))};
      worlds.set_maze(world, Maze::generate(cells, random.next()));
      const auto facing = Direction(random.below(4));
      Cell cell = worlds.maze(world).start();
      worlds.prepare_frame(world, eyes_in({}, 1), size);
      views.push_back(worlds.prepare_frame(world, eyes_in(cell, float(facing) * pi / 2), size));
      distances.push_back(0.5F - 1.0F / 16);
      for (; !worlds.maze(world).has_wall(cell, facing); ++distances.back()) {
        cell = neighbor(cell, facing);
      }
    }
    const test::Pictures culled = test::draw_batch(engine, views, size);
    for (std::size_t world = 0; world < worlds.count(); ++world) {
      EXPECT_NEAR(culled.truth.depth[(world * 33 + 16) * 33 + 16], distances[world], 1e-3F);
      // From above all shows, and the lantern hangs where it did.
      Camera above = views[world].view.camera;
      above.position.y = 5;
      worlds.prepare_frame(world, above, size);
    }
    const test::Pictures whole = test::draw_batch(engine, views, size);
    EXPECT_TRUE(test::are_alike(culled, whole));
    EXPECT_LT(culled.stats.objects_drawn, whole.stats.objects_drawn);
  }

  // Its cells are the game's.
  const Maze maze = Maze::generate({5, 4}, 1);
  Game game(engine, {.maze = maze});
  worlds.set_maze(0, maze);
  const Camera aloft = Camera::looking_at({-2, 5, 3}, {2.5F, 0, -2});
  const BatchView own = worlds.prepare_frame(0, aloft, {96, 96});
  const BatchView games{&game.scene(), game.prepare_frame({.size = {96, 96}, .camera = aloft})};
  const std::vector<float> depths = test::draw_each(engine, {&own, 1}, {96, 96}).truth.depth;
  const std::vector<float> expected = test::draw_each(engine, {&games, 1}, {96, 96}).truth.depth;
  int unlike = 0;
  for (std::size_t i = 0; i < depths.size(); ++i)
    unlike += std::abs(depths[i] - expected[i]) > 0.05F;
  EXPECT_LT(unlike, 100) << "only the markers and the walker are missing";
}

TEST(MazeWorlds, RefuseWhatTheyDoNotHave) {
  Engine engine({.backend = Backend::native});
  EXPECT_TRUE(test::fails_with(ErrorKind::limit, "16384", [&] { Worlds(engine, 16385); }));
  Worlds worlds(engine, 2);
  const auto refuses = [](std::string_view words, const std::function<void()>& action) {
    return test::fails_with(ErrorKind::invalid_argument, words, action);
  };
  EXPECT_TRUE(refuses("no world 2", [&] { worlds.scene(2); }));
  EXPECT_TRUE(refuses("no maze yet", [&] { worlds.prepare_frame(1, {}, {4, 4}); }));
  EXPECT_TRUE(refuses("plaid", [&] { worlds.set_maze(0, Maze({2, 2}), "plaid"); }));
  EXPECT_TRUE(test::fails_with(ErrorKind::limit, "256", [&] {
    worlds.set_maze(0, Maze({257, 1}));
  }));
}

}  // namespace
}  // namespace daedal::maze
