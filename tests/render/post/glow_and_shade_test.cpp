// Bloom and ambient occlusion.
#include "render/post/lens.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

TEST(Bloom, AddsItsShareOfTheLightAboveTheThresholdInThatLightsColour) {
  LensStage stage;
  add_card(stage, {-2, -2}, {2, 2}, 2, lamp({41, 0, 0}));
  stage.view.bloom = {.strength = 0.01F, .threshold = 1};
  const Image image = stage.shoot();
  double around = 0;
  for (const Pixel pixel : image.pixels()) {
    if (pixel.r < 255) around += red_light(pixel);
    ASSERT_EQ(pixel.g, 0);
  }
  // The rest falls on the lamp itself.
  const double all = 0.01 * 40 * 16;
  EXPECT_GT(around, 0.6 * all);
  EXPECT_LT(around, all);
  for (int x = 66; x < 74; ++x) EXPECT_GT(image.at(x, 64).r, image.at(x + 1, 64).r) << x;
  EXPECT_EQ(image.at(70, 64), image.at(57, 63));
}

TEST(Bloom, LeavesLightBelowTheThresholdAlone) {
  LensStage stage;
  add_card(stage, {-20, -20}, {20, 20}, 2, unlit({0.7F, 0.7F, 0.7F, 1}));
  const Image plain = stage.shoot();
  stage.view.bloom = {.strength = 5};
  EXPECT_EQ(stage.shoot(), plain);
  stage.view.bloom.threshold = 0.5F;
  EXPECT_NE(stage.shoot(), plain);
}

TEST(Bloom, ALampBehindAWallOrInThickFogDoesNotGlow) {
  LensStage stage;
  add_card(stage, {-2, -2}, {2, 2}, 2, lamp(glm::vec3(100)));
  stage.view.bloom = {.strength = 1};
  EXPECT_GT(stage.shoot().at(70, 64).r, 100);
  stage.view.fog = {.density = 5, .color = glm::vec3(0)};
  EXPECT_EQ(stage.shoot().at(70, 64).r, 0);
  stage.view.fog = {};
  add_card(stage, {-4, -4}, {4, 4}, 1,
           {.base_color = {0, 0, 0, 1}, .unlit = true, .alpha_mode = AlphaMode::blend});
  EXPECT_EQ(stage.shoot().at(70, 64).r, 0);
}

// White all over, with a floor a metre down that meets a wall 4 m off, at row 96.
struct CreaseStage : LensStage {
  CreaseStage() {
    add(rectangle({-50, -50}, {50, 50}).desc(), unlit({1, 1, 1, 1}),
        {{0, -1, 0}, rotation_about({1, 0, 0}, -pi / 2)});
    wall =
        add(rectangle({-50, -50}, {50, 50}).desc(), unlit({1, 1, 1, 1}), {.position = {0, 0, -4}});
    view.background = glm::vec3(1);
    view.ambient_occlusion = {.strength = 1, .radius = 0.6F};
  }
  Node wall;
};

TEST(AmbientOcclusion, ACreaseLosesAboutHalfAndTheShadeEndsAtTheRadius) {
  CreaseStage stage;
  // From 4 m, where the radius is 19 pixels, and at 45 degrees to both.
  stage.view.camera = Camera::looking_at({0, 1.83F, -1.17F}, {0, -1, -4});
  stage.view.camera.view_angle = pinhole().view_angle;
  const Image image = stage.shoot();
  EXPECT_NEAR(red_light(image.at(64, 63)), 0.5, 0.1);
  for (int row = 54; row < 62; row += 2)
    EXPECT_GT(image.at(64, row).r, image.at(64, row + 2).r) << row;
  EXPECT_EQ(image.at(64, 64 - 19).r, 255);
  EXPECT_EQ(image.at(64, 64 + 19).r, 255);
}

TEST(AmbientOcclusion, APlaneAndWhatFloatsFarInFrontOfItAreNotShaded) {
  CreaseStage stage;
  stage.scene.destroy(stage.wall);
  add_card(stage, {-9, -50}, {9, -20}, 1, unlit({1, 1, 1, 1}));
  for (const int samples : {1, 4}) {
    stage.view.samples = samples;
    const Image image = stage.shoot(67);
    for (const Pixel pixel : image.pixels()) ASSERT_GE(pixel.r, 254) << samples;
  }
}

TEST(AmbientOcclusion, FogHidesItToo) {
  CreaseStage stage;
  stage.view.fog = {.density = 2, .color = glm::vec3(1)};
  EXPECT_GE(stage.shoot().at(64, 95).r, 254);
}

}  // namespace
}  // namespace daedal::test
