// Waves: their slope, their place in the world and in time, and how they fade with distance.
#include <cmath>
#include <daedal/comparison.hpp>

#include "render/gpu/parity.hpp"
#include "render/light/on_paper.hpp"

namespace daedal::test {
namespace {

// It looks straight down on a level mirror. Light comes only from the ground, so a pixel shows
// `gain` times the squared sine of the surface's tilt.
class Waves : public OnPaper {
 protected:
  static constexpr float gain = 10;
  static constexpr Size size{96, 96};

  Waves() {
    scene.set_environment({.sky_light = glm::vec3(0.0F), .ground_light = glm::vec3(gain)});
    view.camera.rotation = rotation_about({1, 0, 0}, -pi / 2);
    view.camera.position = {0, 5, 0};
    view.camera.orthographic_height = 3;
  }

  void add_sea(float wave_length, float wave_speed = 1) {
    add(rectangle().desc(),
        {.metallic = 1,
         .roughness = 0,
         .wave_steepness = 0.1F,
         .wave_length = wave_length,
         .wave_speed = wave_speed},
        floor_of_radius(50));
  }
};
INSTANTIATE_TEST_SUITE_P(On, Waves, each_backend(), backend_name);

float mean_light(const Image& image) {
  float sum = 0;
  for (const Pixel pixel : image.pixels()) sum += from_srgb(glm::vec3(float(pixel.g) / 255)).g;
  return sum / static_cast<float>(image.pixels().size());
}

TEST_P(Waves, SteepnessIsTheRootMeanSquareOfTheSlope) {
  add_sea(4);
  view.camera.orthographic_height = 1;  // So near that none is filtered away.
  float sum = 0;
  constexpr int moments = 40;
  for (int moment = 0; moment < moments; ++moment) {
    scene.advance(0.37);
    sum += mean_light(render({32, 32}));
  }
  EXPECT_NEAR(std::sqrt(sum / moments / gain), 0.1F, 0.007F);
}

TEST_P(Waves, StayWithTheWorldAsTheCameraMoves) {
  add_sea(2);
  const Image before = render(size);
  view.camera.position.x += 1.5F;  // Half the picture, and past a whole number.
  const Image after = render(size);
  EXPECT_LT(psnr(before, after), 25);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width / 2; ++x) {
      ASSERT_TRUE(near_pixel(after.at(x, y), before.at(x + size.width / 2, y))) << x << ", " << y;
    }
  }
}

TEST_P(Waves, MoveWithTheScenesTimeAndTheirSpeed) {
  const auto sea_at = [this](float speed, double time) {
    scene = Scene(engine);
    scene.set_environment({.sky_light = glm::vec3(0.0F), .ground_light = glm::vec3(gain)});
    add_sea(2, speed);
    scene.set_time(time);
    return render(size);
  };
  EXPECT_LT(psnr(sea_at(1, 0), sea_at(1, 0.3)), 25);
  EXPECT_EQ(sea_at(0, 7), sea_at(1, 0));
  EXPECT_EQ(sea_at(2, 0.25), sea_at(1, 0.5));
  // After a year, a millisecond still changes them, and only a little.
  const double agreement = psnr(sea_at(1, 3e7), sea_at(1, 3e7 + 0.001));
  EXPECT_GT(agreement, 40);
  EXPECT_LT(agreement, 70);
}

TEST_P(Waves, TooFineForAPixelOnlyWidenHighlights) {
  add_sea(0.05F);
  const Image calm = render(size);
  for (const Pixel pixel : calm.pixels()) ASSERT_TRUE(near_pixel(pixel, grey_pixel(0)));

  // Head on, GGX gives L / (4 alpha^2), and alpha^2 is the mean squared slope.
  set_even_light(0);
  scene.add(Light{.intensity = 0.02F * pi});
  const Image lit = render(size);
  for (const Pixel pixel : lit.pixels()) ASSERT_TRUE(near_pixel(pixel, grey_pixel(0.5), 2));
}

void fill_with_a_pond(Engine& engine, Scene& scene) {
  const Mesh square = engine.create(rectangle({-1, -1}, {1, 1}, {0, 0}, {4, 4}).desc());
  Transform bed = floor_of_radius(30);
  bed.position.y -= 0.3F;
  scene.add({.mesh = square,
             .material = engine.create(
                 MaterialDesc{.base_color_texture = engine.create(noise({16, 16})), .specular = 0}),
             .transform = bed});
  const Material water = engine.create(MaterialDesc{.roughness = 0,
                                                    .ior = 1.33F,
                                                    .transmission = 1,
                                                    .thickness = 0.01F,
                                                    .wave_steepness = 0.08F,
                                                    .wave_length = 3});
  scene.add({.mesh = square, .material = water, .transform = floor_of_radius(30)});
  scene.add({.mesh = engine.create(sphere().desc()),
             .material = engine.create(MaterialDesc{
                 .metallic = 1, .roughness = 0.3F, .wave_steepness = 0.1F, .wave_length = 2}),
             .transform = at(0, 0, 0, 0.7F)});
  scene.add(Light{.direction = {0.2F, -0.5F, 1}});
  scene.set_time(12.3);
}

TEST(Pond, IsTheSameOnEveryBackEnd) {
  expect_parity([](Stage& stage) { fill_with_a_pond(stage.engine, stage.scene); });
}

TEST(Pond, IsTheSameBytesForEveryInstructionSetAndThreadCount) {
  const auto pond = [](const EngineDesc& desc) {
    Engine engine(desc);
    Scene scene(engine);
    fill_with_a_pond(engine, scene);
    return engine.render_image(scene, {.camera = Camera::looking_at({1, 0.5F, 3}, {0, 0, 0})},
                               small_picture);
  };
  const Image expected = pond({.threads = 1});
  for (const std::string& simd : simd_targets()) {
    EXPECT_EQ(pond({.threads = 5, .simd = simd}), expected) << simd;
  }
}

TEST(Pond, RefusesWavesOutOfRange) {
  Engine engine;
  const auto refuses = [&](std::string_view words, const MaterialDesc& desc) {
    return fails_with(ErrorKind::invalid_argument, words, [&] { engine.create(desc); });
  };
  EXPECT_TRUE(refuses("wave_steepness must be from 0 to 1", {.wave_steepness = 2}));
  EXPECT_TRUE(refuses("wave_length must be from", {.wave_length = 0}));
  EXPECT_TRUE(refuses("wave_length must be from", {.wave_length = std::nanf("")}));
  EXPECT_TRUE(refuses("wave_speed must be finite", {.wave_speed = infinity}));
}

}  // namespace
}  // namespace daedal::test
