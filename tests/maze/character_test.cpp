// The character, the chase camera that follows it, and their shadows.
#include <daedal/daedal.hpp>

#include "maze/character/casting.hpp"
#include "maze/character/mouse.hpp"
#include "maze/play/chase.hpp"
#include "mazes.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal::maze {
namespace {

double distance_to_block(PlanPoint point, PlanPoint middle, PlanPoint half_size) {
  return glm::length(glm::max(glm::abs(point - middle) - half_size, 0.0));
}

// To the nearest post, or wall with an advert on it.
double distance_to_masonry(const Maze& maze, PlanPoint point) {
  const Cell cell = cell_at(point);
  double least = distance_to_block(point, glm::round(point), PlanPoint(post_half_width));
  for (const Direction side : all_directions) {
    if (!maze.has_wall(cell, side)) continue;
    const PlanPoint half_size = glm::mix(PlanPoint(0.5), PlanPoint(wall_half_thickness + 5.0 / 256),
                                         glm::abs(step_of(side)));
    least =
        std::min(least, distance_to_block(point, center_of(cell) + step_of(side) / 2.0, half_size));
  }
  return least;
}

// Whether the near plane is clear of walls and roof, and no wall lies between it and the walker.
testing::AssertionResult chases_in_the_clear(const Simulation& simulation, Random& random) {
  const float view_angle = random.between(0.3F, 2.8F);
  const float aspect = random.between(0.3F, 4);
  const Camera camera = chase_camera(simulation, 0, view_angle, aspect);
  const float tangent = sine(view_angle / 2) / cosine(view_angle / 2);
  const float reach = camera.near_plane * glm::length(glm::vec3(tangent * aspect, tangent, 1));
  const PlanPoint eye = to_plan(camera.position);
  if (distance_to_masonry(simulation.maze(), eye) < reach ||
      camera.position.y + reach > wall_height) {
    return testing::AssertionFailure() << "the near plane cuts at " << eye.x << ", " << eye.y;
  }
  for (int step = 1; step < 24; ++step) {
    const PlanPoint between = glm::mix(eye, simulation.pose().position, step / 24.0);
    // A post's corner may come between for a moment.
    const bool at_post = glm::distance(between, glm::round(between)) < 0.25;
    if (!at_post && distance_to_masonry(simulation.maze(), between) == 0) {
      return testing::AssertionFailure()
             << "a wall hides the walker from " << eye.x << ", " << eye.y;
    }
  }
  return testing::AssertionSuccess();
}

TEST(ChaseCamera, NeverMeetsAWallHoweverTheWalkerIsSteered) {
  Random random(5);
  for (const Maze& maze : {Maze::generate({6, 6}, 1), random_maze({6, 6}, 60, 2), Maze({1, 1})}) {
    Simulation simulation({.maze = maze});
    Input input;
    for (int tick = 0; tick < 1500; ++tick) {
      if (tick % 300 == 0) simulation.set_autopilot(tick % 900 == 0);
      for (const Key key : {Key::w, Key::a, Key::s, Key::d, Key::shift}) {
        if (random.below(12) == 0) input.held.set(key, random.below(2) == 0);
      }
      input.mouse_motion.x = random.below(8) == 0 ? random.between(-900, 900) : 0;
      simulation.advance(random.between(0, 0.06F), input);
      ASSERT_TRUE(chases_in_the_clear(simulation, random)) << "tick " << tick;
    }
  }
}

TEST(ChaseCamera, GlidesAndKeepsTheWalkerInThePicture) {
  Simulation simulation({.size = {30, 30}, .seed = 3});
  Camera before = chase_camera(simulation, 0, pi / 3, 1);
  for (int tick = 0; tick < 2400; ++tick) {
    simulation.advance(1.0 / 60);
    const Camera camera = chase_camera(simulation, 0, pi / 3, 1);
    ASSERT_LT(glm::distance(camera.position, before.position), 0.05F) << "tick " << tick;
    ASSERT_GT(std::abs(glm::dot(camera.rotation, before.rotation)), cosine(radians(5) / 2));
    const glm::vec3 seen = glm::conjugate(camera.rotation) *
                           (to_world(simulation.pose().position, 0.4F) - camera.position);
    ASSERT_LT(glm::length(glm::vec2(seen)), -seen.z * 0.5F) << "tick " << tick;
    before = camera;
  }
}

class MouseFeet : public testing::Test {
 protected:
  // The left foot's toes, with the mouse placed so and this far through a clip.
  glm::vec3 toes(std::string_view clip, double phase, const Transform& place) {
    scene.play(figure, clip, {.start = phase * 0.5});
    scene.set_transform(figure, place);
    return scene.world_matrix(scene.find(figure, "left foot")) * glm::vec4(0, -0.035F, 0.05F, 1);
  }

  Engine engine;
  Scene scene{engine};
  Node figure = scene.add(engine.create(mouse::model({engine.create(mouse::body().desc())})));
};

TEST_F(MouseFeet, StayPlantedAsItRunsAndTurns) {
  EXPECT_NEAR(scene.bounds().min.y, 0, 1e-3F);
  const glm::vec3 in_a_run = toes("Run", 0, {});
  const glm::vec3 in_a_turn = toes("Turn", 0, {});
  EXPECT_NEAR(in_a_run.y, 0, 1e-3F);
  for (int step = 1; step <= 25; ++step) {
    const float phase = float(step) / 100;
    const Transform ahead{.position = {0, 0, phase * mouse::run_cycle_length}};
    EXPECT_TRUE(test::near(toes("Run", phase, ahead), in_a_run, 0.002F)) << phase;
    const Transform turned{.rotation = heading_and_pitch(2 * phase * pi / 2, 0)};
    EXPECT_TRUE(test::near(toes("Turn", 2 * phase, turned), in_a_turn, 0.002F)) << phase;
  }
}

class MazeCharacter : public testing::Test {
 protected:
  // Flat textures and sky spare a test the painting of a theme.
  MazeCharacter() { Image({4, 4}, {128, 128, 128}).save(grey); }

  GameDesc game_with(CameraMode camera) {
    return {.size = {9, 9}, .camera = camera, .textures = {grey, grey, grey, grey}};
  }

  Image picture(Game& game, FrameDesc frame = {}) {
    frame.size = {96, 54};
    const View view = game.prepare_frame(frame);
    return engine.render_image(game.scene(), view, frame.size);
  }

  // A square 200 units high, far from its origin. Its second clip carries it 600 units along z.
  Model giant() {
    const Channel sit{.times = {0}, .values = {0, -5000, 0}};
    const Channel travel{.times = {0, 3}, .values = {70, 900, 0, 70, 900, 600}};
    const ModelNode node{.transform = {.position = {70, 900, 0}, .scale = glm::vec3(100)},
                         .parts = {{test::make_square(engine)}}};
    return engine.create(
        ModelDesc{.nodes = {node}, .clips = {{"Sit", {sit}}, {"Giant|WALKING", {travel}}}});
  }

  test::TemporaryFolder folder;
  std::filesystem::path grey = folder / "grey.png";
  Engine engine;
};

TEST_F(MazeCharacter, AndItsCameraDoNotDependOnTheFrameRate) {
  Game at_once(engine, game_with(CameraMode::chase));
  Game in_ticks(engine, game_with(CameraMode::self));
  in_ticks.handle(pressing(Key::c));
  for (int round = 0; round < 12; ++round) {
    at_once.advance(1.25);
    for (int tick = 0; tick < 160; ++tick) in_ticks.advance(1.0 / 128);
    ASSERT_EQ(picture(in_ticks), picture(at_once)) << "round " << round;
  }
}

TEST_F(MazeCharacter, AndShadowsShowToEveryCameraButItsOwn) {
  for (const CameraMode camera : {CameraMode::self, CameraMode::chase, CameraMode::sky}) {
    Game game(engine, game_with(camera));
    game.advance(3);
    const bool own = camera == CameraMode::self;
    EXPECT_EQ(picture(game), picture(game, {.shadows = !own}));
    EXPECT_NE(picture(game), picture(game, {.shadows = own}));
    if (camera == CameraMode::sky) continue;
    const Image image = picture(game);
    const auto is_jacket = [](Pixel pixel) { return pixel.b > 2 * pixel.r + 60; };
    EXPECT_EQ(std::ranges::any_of(image.pixels().subspan(std::size_t{96} * 30), is_jacket), !own);
  }
}

TEST_F(MazeCharacter, ShadowsComeFromWallsOutOfSightToo) {
  GameDesc desc = game_with(CameraMode::chase);
  desc.size = {20, 20};
  Game game(engine, desc);
  for (int round = 0; round < 15; ++round) {
    game.advance(2.3);
    EXPECT_GT(psnr(picture(game), picture(game, {.portal_culling = false})), 40);
  }
}

TEST_F(MazeCharacter, FromAFileIsFittedAndStridesWithItsWalk) {
  const Casting casting = cast_stranger(engine, giant(), "giant");
  EXPECT_EQ(casting.stride->clip, 1);
  EXPECT_FLOAT_EQ(casting.fit.scale.y, 0.003F);
  EXPECT_TRUE(test::near(casting.fit.position, {-0.21F, -2.4F, 0}));
  EXPECT_NEAR(casting.stride_metres, 1.8, 1e-5);

  GameDesc desc = game_with(CameraMode::chase);
  Game with_mouse(engine, desc);
  desc.character = folder / "giant.glb";
  engine.resources().save(giant(), desc.character);
  Game with_giant(engine, desc);
  EXPECT_NE(picture(with_giant), picture(with_mouse));

  ModelDesc shining = engine.describe(giant());
  shining.nodes[0].light = Light{.type = LightType::point, .intensity = 1000};
  desc.character = folder / "shining.glb";
  engine.resources().save(engine.create(shining), desc.character);
  Game with_light(engine, desc);
  EXPECT_EQ(picture(with_light), picture(with_giant)) << "its lights are left out";

  desc.character = folder / "missing.glb";
  EXPECT_TRUE(test::fails_with(ErrorKind::io, "missing.glb", [&] { Game(engine, desc); }));
  EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "void has nothing",
                               [&] { cast_stranger(engine, engine.create(ModelDesc{}), "void"); }));
}

}  // namespace
}  // namespace daedal::maze
