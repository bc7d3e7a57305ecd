// Depth of field, against the thin lens.
#include <cmath>
#include <daedal/comparison.hpp>

#include "render/post/lens.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using Lens = testing::TestWithParam<Backend>;
INSTANTIATE_TEST_SUITE_P(On, Lens, each_backend(), backend_name);

TEST_P(Lens, APointOfLightBecomesACircleOfTheKnownSizeAndKeepsItsEnergy) {
  LensStage stage(GetParam());
  constexpr float focus = 2;
  constexpr float aperture = 0.5F;
  constexpr float brightness = 20;
  stage.view.depth_of_field = {focus, aperture};
  for (const float depth : {1.0F, 1.25F, 4.0F, 7.0F, 12.0F}) {
    const Node point = add_card(stage, {0, 0}, {2, 2}, depth, lamp(glm::vec3(brightness)));
    const Image image = stage.shoot(64);
    stage.scene.destroy(point);

    const double diameter = aperture * std::abs(depth - focus) / depth * focal_pixels / focus;
    const double middle = red_light(image.at(35, 63));
    double energy = 0;
    int area = 0;
    for (const Pixel pixel : image.pixels()) {
      energy += red_light(pixel);
      area += int{red_light(pixel) > middle / 2};
    }
    EXPECT_NEAR(2 * std::sqrt(area / double{pi}), diameter, 0.75) << depth;
    EXPECT_NEAR(energy, 4 * brightness, 0.05 * 4 * brightness) << depth;
  }
}

TEST_P(Lens, SharpAndBlurredThingsMeetWithNoHalo) {
  LensStage stage(GetParam());
  // Odd edges cut through the blur's texels.
  add_card(stage, {-9, -12}, {10, 11}, 2, unlit({1, 0, 0, 1}));
  add_card(stage, {-64, -64}, {64, 64}, 30, unlit({0, 1, 0, 1}));
  const Image sharp = stage.shoot(64);
  for (const float aperture : {0.1F, 0.5F}) {
    stage.view.depth_of_field = {2, aperture};
    const Image image = stage.shoot(64);
    for (std::size_t i = 0; i < image.pixels().size(); ++i) {
      ASSERT_TRUE(near_pixel(image.pixels()[i], sharp.pixels()[i])) << aperture << ", pixel " << i;
    }
  }
}

TEST(DepthOfField, ANearEdgeFadesEvenlyOverASharpBackground) {
  LensStage stage;
  add_card(stage, {-64, -64}, {0, 64}, 1, unlit({1, 1, 1, 1}));
  add_card(stage, {-64, -64}, {64, 64}, 2, unlit({0, 0, 0, 1}));
  stage.view.depth_of_field = {2, 0.5F};
  const Image image = stage.shoot();
  constexpr double radius = 16;
  for (int x = 44; x < 84; ++x) {
    // The share of a circle that lies beyond a chord.
    const double chord = std::clamp((x + 0.5 - 64) / radius, -1.0, 1.0);
    const double share = (std::acos(chord) - chord * std::sqrt(1 - chord * chord)) / pi;
    EXPECT_NEAR(red_light(image.at(x, 64)), share, 0.04) << x;
  }
}

TEST(DepthOfField, ABlendedThingIsFocusedByItsOwnDepth) {
  LensStage stage;
  add_card(stage, {-8, -8}, {8, 8}, 2,
           {.base_color = {1, 1, 1, 0.9F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  const Image sharp = stage.shoot();
  stage.view.depth_of_field = {2, 0.3F};
  EXPECT_GT(psnr(stage.shoot(), sharp), 55);
}

TEST(DepthOfField, ABrightWallKeepsItsColourUnderEachToneMapping) {
  LensStage stage;
  add_card(stage, {-64, -64}, {64, 64}, 9, lamp({3, 1, 0.3F}));
  for (const auto mapping : {ToneMapping::none, ToneMapping::neutral, ToneMapping::aces}) {
    stage.view.tone_mapping = mapping;
    stage.view.depth_of_field = {};
    const Pixel sharp = stage.shoot(16).at(8, 64);
    stage.view.depth_of_field = {2, 0.3F};
    EXPECT_TRUE(near_pixel(stage.shoot(16).at(8, 64), sharp));
  }
}

TEST(DepthOfField, OnATransparentBackgroundOnlyTheAlphaFades) {
  LensStage stage;
  add_card(stage, {-64, -64}, {0, 64}, 4, unlit({1, 0, 0, 1}));
  stage.view.transparent = true;
  stage.view.depth_of_field = {2, 0.5F};
  const Image image = stage.shoot();
  EXPECT_NEAR(image.at(63, 64).a + image.at(64, 64).a, 255, 8);
  for (int x = 58; x < 70; ++x) {
    const Pixel pixel = image.at(x, 64);
    EXPECT_TRUE(near_pixel({pixel.r, pixel.g, pixel.b}, red)) << x;
    EXPECT_LT(pixel.a, image.at(x - 1, 64).a);
  }
}

}  // namespace
}  // namespace daedal::test
