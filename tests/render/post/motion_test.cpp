// Motion blur, against the share of its time that each pixel sees an edge's bright side.
#include <algorithm>

#include "render/post/lens.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using Shutter = testing::TestWithParam<Backend>;
INSTANTIATE_TEST_SUITE_P(On, Shutter, each_backend(), backend_name);

// For a pixel whose centre is `past` pixels onto the dark side.
double bright_share(double past, double streak) {
  return std::clamp(0.5 - past / streak, 0.0, 1.0);
}

// Two triangles a metre down, from far behind the camera. They are white beyond 3.2 m, which shows
// at row 104.
Node add_long_floor(Stage& stage) {
  Image halves({1, 2}, black);
  halves.at(0, 0) = white;
  MaterialDesc material = unlit({1, 1, 1, 1});
  material.base_color_texture = stage.engine.create(halves, {.filter = Filter::nearest});
  return stage.add(rectangle({-200, -200}, {200, 200}).desc(), material,
                   {{0, -1, -3.2F}, rotation_about({1, 0, 0}, -pi / 2)});
}

TEST_P(Shutter, AFloorThatRunsBehindTheCameraHasItsKnownVelocity) {
  LensStage stage(GetParam());
  const Node floor = add_long_floor(stage);
  const auto expect_streaks = [&](const char* mover) {
    const Image image = stage.shoot(16);
    for (int row = 92; row < 118; ++row) {
      const double below_horizon = row + 0.5 - 64;
      const double before = focal_pixels / (focal_pixels / below_horizon + 1.5);
      EXPECT_NEAR(red_light(image.at(8, row)),
                  bright_share(row + 0.5 - 104, below_horizon - before), 0.01)
          << mover << ", row " << row;
    }
  };
  stage.view.shutter = 1;
  stage.view.previous_camera = pinhole();
  stage.view.previous_camera->position.z = 1.5F;
  expect_streaks("camera");

  stage.view.previous_camera.reset();
  Transform place = stage.scene.transform(floor);
  place.position.z -= 1.5F;
  stage.scene.set_transform(floor, place);
  stage.scene.mark_motion_start();
  place.position.z += 1.5F;
  stage.scene.set_transform(floor, place);
  expect_streaks("floor");
}

enum class Mover { node, joint, morph };

// At a depth of 2, it slides 24 pixels right in a second, to end at the picture's middle.
Node add_sliding_card(Stage& stage, Mover mover) {
  constexpr float slide = 24.0F * 2 / focal_pixels;
  const Shape card = rectangle({-3, -0.5F}, {-slide, 0.5F});
  const std::vector<glm::u16vec4> joints(4, glm::u16vec4(0));
  const std::vector<glm::vec4> weights(4, {1, 0, 0, 0});
  const std::vector<glm::vec3> offsets(4, {slide, 0, 0});
  const MorphTarget target{.positions = offsets};
  MeshDesc mesh = card.desc();
  ModelDesc model{.nodes = {{}, {}},
                  .clips = {{.channels = {{.times = {0, 1}, .values = {0, 0, 0, slide, 0, 0}}}}}};
  if (mover == Mover::joint) {
    mesh.joints = joints;
    mesh.weights = weights;
    model.skins = {{.joints = {0}, .inverse_bind_matrices = {glm::mat4(1.0F)}}};
    model.nodes[1].skin = 0;
  } else if (mover == Mover::morph) {
    mesh.morph_targets = {&target, 1};
    model.clips[0].channels = {{.node = 1,
                                .property = AnimatedProperty::morph_weights,
                                .times = {0, 1},
                                .values = {0, 1}}};
  } else {
    model.clips[0].channels[0].node = 1;
  }
  model.nodes[1].parts = {{stage.engine.create(mesh), stage.engine.create(unlit({1, 1, 1, 1}))}};
  const Node node = stage.scene.add(stage.engine.create(model));
  stage.scene.set_transform(node, {.position = {0, 0, -2}});
  stage.scene.play(node, 0, {.loop = false});
  return node;
}

TEST_P(Shutter, NodesJointsAndMorphsSmearAnEdgeEvenlyBothWays) {
  LensStage stage(GetParam());
  stage.view.shutter = 0.5F;
  for (const Mover mover : {Mover::node, Mover::joint, Mover::morph}) {
    const Node card = add_sliding_card(stage, mover);
    stage.scene.mark_motion_start();
    stage.scene.advance(1);
    const Image image = stage.shoot(32);
    for (int x = 0; x < 32; ++x) {
      EXPECT_NEAR(red_light(image.at(x, 64)), bright_share(x + 0.5 - 16, 12), 0.01)
          << int(mover) << ", column " << x;
    }
    stage.scene.destroy(card);
  }
}

TEST(MotionBlur, AStillThingStaysSharpInFrontOfAMovingOne) {
  LensStage stage;
  add_card(stage, {-9, -9}, {9, 9}, 2, unlit({1, 0, 0, 1}));
  const Node wall = add_card(stage, {-200, -200}, {200, 200}, 4, unlit({0, 1, 0, 1}));
  const Image sharp = stage.shoot();
  stage.scene.mark_motion_start();
  stage.scene.set_transform(wall, {.position = {0.6F, 0.3F, -4}});
  stage.view.shutter = 1;
  EXPECT_EQ(stage.shoot(), sharp);
}

TEST_P(Shutter, WhatMovesJustBehindAWallLeavesItSharp) {
  LensStage stage(GetParam());
  add_card(stage, {-90, -90}, {0, 90}, 10, unlit({1, 0, 0, 1}));
  add_card(stage, {0, -90}, {90, 90}, 10, unlit({0, 1, 0, 1}));
  const Node door = add_card(stage, {-20, -20}, {20, 20}, 10.03F, unlit({0, 0, 1, 1}));
  const Image sharp = stage.shoot();
  stage.scene.mark_motion_start();
  stage.scene.set_transform(door, {.position = {1, 0, -10.03F}});
  stage.view.shutter = 1;
  EXPECT_EQ(stage.shoot(), sharp);
}

TEST(MotionBlur, TracingManySamplesLeavesNoSharpSpecks) {
  if (!is_built(Backend::trace)) GTEST_SKIP() << "this build has no rays";
  LensStage stage(Backend::trace);
  // Its edge covers a tenth of a column, and none of the rasterisers' four places.
  const Node card = add_card(stage, {-90, -90}, {0.1F, 90}, 2, unlit({1, 1, 1, 1}));
  stage.scene.set_transform(card, {.position = {-0.25F, 0, -2}});
  stage.scene.mark_motion_start();
  stage.scene.set_transform(card, {.position = {0, 0, -2}});
  stage.view.shutter = 1;
  for (const int samples : {2, 32}) {
    stage.view.samples = samples;
    const Image image = stage.shoot(32);
    for (int x = 0; x < 32; ++x) {
      EXPECT_NEAR(red_light(image.at(x, 64)), bright_share(x + 0.4 - 16, 16), 0.08) << x;
    }
  }
}

TEST(MotionBlur, WithFourSamplesNoOutlineIsLeftBehind) {
  LensStage stage;
  // Its edge covers one sample of a column, and not the centres.
  const Node card = add_card(stage, {-90, -90}, {0.25F, 90}, 2, unlit({1, 1, 1, 1}));
  stage.scene.set_transform(card, {.position = {-0.25F, 0, -2}});
  stage.scene.mark_motion_start();
  stage.scene.set_transform(card, {.position = {0, 0, -2}});
  stage.view.samples = 4;
  stage.view.shutter = 1;
  const Image image = stage.shoot(32);
  for (int x = 0; x < 32; ++x) {
    EXPECT_NEAR(red_light(image.at(x, 64)), bright_share(x + 0.25 - 16, 16), 0.02) << x;
  }
}

TEST(MotionBlur, ASlowThingSmearsItsOwnWayOverAFasterBackground) {
  LensStage stage;
  const Node card = add_card(stage, {-90, -90}, {0, 90}, 2, unlit({1, 1, 1, 1}));
  const Node wall = add_card(stage, {-200, -200}, {200, 200}, 4, unlit({0, 0, 0, 1}));
  stage.scene.set_transform(card, {.position = {-0.125F, 0, -2}});
  stage.scene.mark_motion_start();
  stage.scene.set_transform(card, {.position = {0, 0, -2}});
  stage.scene.set_transform(wall, {.position = {0, 1, -4}});
  stage.view.shutter = 1;
  const Image image = stage.shoot(32);
  for (int x = 0; x < 32; ++x) {
    EXPECT_NEAR(red_light(image.at(x, 64)), bright_share(x + 0.5 - 16, 8), 0.01) << x;
  }
}

TEST(MotionBlur, CutsAndThingsThatAppearDoNotSmear) {
  LensStage stage;
  const Node card = add_card(stage, {-9, -9}, {9, 9}, 2, unlit({1, 1, 1, 1}));
  const Mesh mesh = stage.engine.create(rectangle({0, 0}, {0.2F, 0.2F}).desc());
  float x = 0;
  const auto smears_after = [&](const std::function<void()>& change) {
    stage.scene.mark_motion_start();
    stage.scene.set_transform(card, {.position = {x += 0.1F, 0, -2}});
    change();
    stage.view.shutter = 0;
    const Image sharp = stage.shoot();
    stage.view.shutter = 1;
    return stage.shoot() != sharp;
  };
  EXPECT_TRUE(smears_after([] {})) << "also in a second picture of the same moment";
  EXPECT_FALSE(smears_after([&] {
    stage.view.camera.position.x += 0.3F;
    stage.scene.mark_motion_start();
  }));
  stage.scene.set_visible(card, false);
  EXPECT_FALSE(smears_after([&] { stage.scene.set_visible(card, true); }));
  EXPECT_FALSE(smears_after([&] {
    stage.scene.set_visible(card, false);
    stage.scene.set_visible(card, true);
  }));
  const Material material = stage.engine.create(unlit({1, 1, 1, 1}));
  EXPECT_FALSE(smears_after([&] { stage.scene.set_mesh(card, mesh, {&material, 1}); }));
  EXPECT_TRUE(smears_after([] {}));
}

TEST(MotionBlur, FarFromTheOriginAndOrthographicallyAStreakHasItsLength) {
  LensStage stage;
  constexpr float far_off = 4096;
  stage.add(rectangle({-9, -9}, {0, 9}).desc(), unlit({1, 1, 1, 1}),
            {.position = {far_off, 0, -3}});
  stage.add(rectangle({0, -9}, {9, 9}).desc(), unlit({0, 0, 0, 1}), {.position = {far_off, 0, -3}});
  stage.view.camera = {.position = {far_off, 0, 0}, .orthographic_height = 8};
  stage.view.previous_camera = stage.view.camera;
  stage.view.previous_camera->position.x -= 1.25F;
  stage.view.shutter = 1;
  const Image image = stage.shoot(32);
  for (int x = 0; x < 32; ++x) {
    EXPECT_NEAR(red_light(image.at(x, 64)), bright_share(x + 0.5 - 16, 20), 0.01) << x;
  }
}

}  // namespace
}  // namespace daedal::test
