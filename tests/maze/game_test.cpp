// The game through its public interface: keys, cameras, frames and what it refuses.
#include <daedal/daedal.hpp>
#include <glm/geometric.hpp>

#include "mazes.hpp"

namespace daedal::maze {
namespace {

using test::fails_with;

glm::vec3 eye(Game& game, float blend = 1.0F) {
  return game.prepare_frame({.blend = blend}).camera.position;
}

Maze corridor() { return Maze::decode("o-o-o-o-o-o\n|S       G|\no-o-o-o-o-o"); }

TEST(Game, TheEyeIsHalfAMetreUpWithEastAlongXAndNorthAlongMinusZ) {
  Engine engine;
  Game game(engine, {.maze = corridor()});
  game.advance(1);
  const Camera camera = game.prepare_frame().camera;
  EXPECT_EQ(camera.position, glm::vec3(2.5F, 0.5F, -0.5F));
  EXPECT_NEAR((camera.rotation * glm::vec3(0, 0, -1)).x, 1, 1e-6);
  EXPECT_EQ(game.status().cell, (Cell{2, 0}));
  EXPECT_EQ(game.status().shortest_path, 4);
}

TEST(Game, TellsWhereTheWalkerIsAndHowFarItHasToGo) {
  Engine engine;
  Game game(engine, {.maze = corridor()});
  EXPECT_EQ(game.moves_to_goal(), 4);
  game.advance(1);
  EXPECT_EQ(game.status().position, glm::dvec2(2.5, 0.5));
  EXPECT_FLOAT_EQ(game.status().heading, pi / 2);
  EXPECT_EQ(game.moves_to_goal(), 2);

  Game generated(engine, {.size = {7, 5}});
  for (int maze = 0; maze < 5; ++maze) {
    EXPECT_EQ(generated.moves_to_goal(), generated.status().shortest_path);
    generated.handle(pressing(Key::n));
  }
  EXPECT_EQ(Game(engine, {.maze = Maze({3, 3})}).moves_to_goal(), -1);
}

TEST(Game, FramesLieBetweenTheLastTwoTicksButNeverBetweenTwoMazes) {
  Engine engine;
  Game game(engine, {.maze = corridor()});
  game.advance(0.5);
  EXPECT_EQ(eye(game, 0).x, 0.5F);
  EXPECT_EQ(eye(game, 0.25F).x, 0.75F);
  game.advance(2.4);
  game.advance(0.2);
  EXPECT_NEAR(eye(game, 0.5F).x, 0.7F, 1e-5);
}

TEST(Game, PauseStopsTheWalkerButNotTheSkyCamera) {
  Engine engine;
  Game game(engine, {.maze = corridor()});
  game.handle(pressing(Key::p));
  game.handle(pressing(Key::k));
  const glm::vec3 before = eye(game);
  EXPECT_GT(before.y, 1);
  game.advance(1);
  EXPECT_EQ(game.status().cell, Cell{});
  const glm::vec3 drifted = eye(game);
  EXPECT_NE(drifted, before);
  game.handle({.wheel = 2});
  game.advance(0);
  EXPECT_LT(eye(game).y, drifted.y);

  game.handle(pressing(Key::p));
  game.handle(pressing(Key::m));
  game.advance(1);
  EXPECT_EQ(eye(game), glm::vec3(2.5F, 0.5F, -0.5F));
}

TEST(Game, TheFreeCameraTakesOverInPlaceAndLeavesTheWalkerToItself) {
  Engine engine;
  Game game(engine, {.maze = corridor()});
  game.handle(pressing(Key::f));
  game.handle(holding(Key::w));
  game.advance(0.5);
  game.advance(0.5);
  EXPECT_EQ(game.status().camera, CameraMode::free);
  EXPECT_LT(glm::distance(eye(game), {2.0F, 0.5F, -0.5F}), 1e-5);
  EXPECT_EQ(game.status().cell, (Cell{2, 0}));
}

TEST(Game, SpaceHandsTheWalkerOver) {
  Engine engine;
  Game game(engine, {.maze = corridor()});
  game.handle(pressing(Key::space));
  game.advance(5);
  EXPECT_FALSE(game.status().autopilot);
  EXPECT_EQ(game.status().cell, Cell{});
  game.handle(holding(Key::w));
  game.advance(1.2);
  EXPECT_EQ(game.status().cell, (Cell{2, 0}));
}

TEST(Game, EachNewMazeHasTheNextTheme) {
  const std::vector<std::string> names = theme_names();
  ASSERT_EQ(names.size(), 5U);
  Engine engine;
  Game game(engine, {.seed = 5, .theme = names[2]});
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_EQ(game.status().theme, names[(2 + i) % 5]);
    EXPECT_EQ(game.maze(), Maze::generate({16, 16}, 5 + i));
    game.handle(pressing(Key::n));
  }
  EXPECT_EQ(game.status().solved, 0U);
}

TEST(Game, TheSkyCameraSeesAllOfAMazeInAnyShapeOfPicture) {
  Engine engine;
  Game game(engine, {.size = {20, 7}, .camera = CameraMode::sky});
  const float tangent = sine(pi / 6) / cosine(pi / 6);
  for (int i = 0; i < 60; ++i) {
    game.advance(1.5);
    const Size size = std::array<Size, 3>{{{160, 90}, {90, 90}, {45, 90}}}[i % 3];
    const Camera camera = game.prepare_frame({.size = size}).camera;
    for (const glm::vec3 corner : {glm::vec3(0, 1, 0), {20, 1, 0}, {0, 1, -7}, {20, 1, -7}}) {
      const glm::vec3 seen = glm::conjugate(camera.rotation) * (corner - camera.position);
      EXPECT_LT(std::abs(seen.y), -seen.z * tangent);
      EXPECT_LT(std::abs(seen.x), -seen.z * tangent * float(size.width) / float(size.height));
    }
  }
}

TEST(Game, RefusesWhatMakesNoSense) {
  Engine engine;
  const auto refuses = [&](const GameDesc& desc, std::string_view words) {
    return fails_with(ErrorKind::invalid_argument, words, [&] { const Game game(engine, desc); });
  };
  EXPECT_TRUE(refuses({.solver = "guess"}, "'guess': choose from explore, shortest"));
  EXPECT_TRUE(refuses({.theme = "plaid"}, "no theme 'plaid'"));
  EXPECT_TRUE(refuses({.tessellation = 0}, "from 1 to 32"));
  EXPECT_TRUE(refuses({.tessellation = max_tessellation + 1}, "not 33"));

  Game game(engine);
  for (const double seconds : {-1.0, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "seconds", [&] { game.advance(seconds); }));
  }
  EXPECT_TRUE(
      fails_with(ErrorKind::invalid_argument, "mouse", [&] { game.handle({.wheel = infinity}); }));
  const auto refuses_frame = [&](const FrameDesc& frame, std::string_view words) {
    return fails_with(ErrorKind::invalid_argument, words, [&] { game.prepare_frame(frame); });
  };
  EXPECT_TRUE(refuses_frame({.size = {0, 1}}, "0x1"));
  EXPECT_TRUE(refuses_frame({.blend = 2}, "blend"));
  EXPECT_TRUE(refuses_frame({.view_angle = 4}, "view angle"));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "(16, 0)", [&] {
    game.set_cell_materials({16, 0}, {});
  }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "(1, 2)", [&] {
    game.set_cell_materials({1, 2}, {.roof = Material{12345}});
  }));
}

}  // namespace
}  // namespace daedal::maze
