// Planar reflections: where images lie, which planes get one, and that back ends agree on them.
#include "frame/mirror.hpp"

#include <algorithm>

#include "render/gpu/parity.hpp"
#include "render/light/on_paper.hpp"

namespace daedal::test {
namespace {

constexpr MaterialDesc silvered{.metallic = 1, .roughness = 0};
constexpr Pixel pure_red{255, 0, 0};

MaterialDesc two_sided_red() {
  MaterialDesc red = unlit({1, 0, 0, 1});
  red.double_sided = true;
  return red;
}

int red_count(const Image& image) {
  return static_cast<int>(std::ranges::count_if(image.pixels(), [](Pixel p) { return p.r > 127; }));
}

// In pixels from the first one's centre.
glm::vec2 centre_of_red(const Image& image) {
  glm::vec2 sum(0.0F);
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < image.size().width; ++x) {
      if (image.at(x, y).r > 127) sum += glm::vec2(x, y);
    }
  }
  return sum / static_cast<float>(red_count(image));
}

class Mirrors : public OnPaper {
 protected:
  static constexpr Size size{120, 90};

  Mirrors() { view.camera = {.position = {0, 0, 4}}; }

  [[nodiscard]] glm::vec2 place_of(const glm::vec3& point) const {
    const glm::vec3 seen = glm::inverse(view.camera.rotation) * (point - view.camera.position);
    const auto [fx, fy, cx, cy] = view.camera.intrinsics(size);
    return {cx - fx * seen.x / seen.z, cy + fy * seen.y / seen.z};
  }
};
INSTANTIATE_TEST_SUITE_P(On, Mirrors, each_backend(), backend_name);

TEST_P(Mirrors, ShowAThingAsFarBehindThemAsItIsInFront) {
  const Node mirror = add(rectangle().desc(), silvered);
  const Node ball = add(sphere(12).desc(), unlit({1, 0, 0, 1}));
  Random random(4);
  for (int round = 0; round < 12; ++round) {
    const glm::vec3 far_away = round % 3 == 0 ? glm::vec3(900, -300, 700) : glm::vec3(0.0F);
    const glm::quat turn =
        heading_and_pitch(random.between(-0.4F, 0.4F), random.between(-0.4F, 0.4F));
    const glm::vec3 normal = turn * glm::vec3(0, 0, 1);
    view.camera = Camera::looking_at(far_away + glm::vec3(0, 0, 3), far_away);
    view.camera.view_angle = 0.6F;
    view.camera.shift = {random.between(-0.2F, 0.2F), random.between(-0.2F, 0.2F)};
    // The ball is then behind the camera, so that only its image shows.
    const glm::vec3 image = glm::vec3(0, 0, -7) + random_vector(random, -0.8F, 0.8F);
    scene.set_transform(mirror, {far_away, turn, {round % 2 == 0 ? 0.6F : -0.7F, 0.6F, 1}});
    scene.set_transform(ball,
                        {.position = far_away + image - normal * (2 * glm::dot(image, normal)),
                         .scale = glm::vec3(0.3F)});
    EXPECT_LT(glm::distance(centre_of_red(render(size)), place_of(far_away + image)), 0.35F)
        << round;
  }
}

TEST_P(Mirrors, ShowParallelRaysAtTheirOwnSize) {
  view.camera.orthographic_height = 3;
  add(rectangle().desc(), silvered, {.rotation = rotation_about({0, 1, 0}, pi / 4)});
  add(rectangle({-0.25F, 0}, {0.25F, 0.5F}).desc(), two_sided_red(),
      {{5, 0, 0}, rotation_about({0, 1, 0}, pi / 2)});
  const Image image = render({72, 72});
  EXPECT_EQ(red_count(image), 12 * 12);
  EXPECT_EQ(centre_of_red(image), glm::vec2(35.5F, 29.5F));
}

TEST_P(Mirrors, ShowNothingThatLiesBehindThem) {
  add(rectangle().desc(), silvered);
  add(rectangle().desc(), two_sided_red(), at(0, 0, -0.01F, 0.9F));
  add(rectangle().desc(), unlit({0, 0, 1, 1}), {{0, 0, 6}, rotation_about({0, 1, 0}, pi)});
  const Image image = render(size);
  EXPECT_EQ(red_count(image), 0);
  EXPECT_TRUE(near_pixel(pixel_at(image, {0, 0, 0}), {0, 0, 255}));
}

TEST_P(Mirrors, TintTheSceneAndShowTheEnvironmentAroundIt) {
  set_even_light(0.5F);
  add(rectangle().desc(), {.base_color = {0.5F, 1, 1, 1}, .metallic = 1, .roughness = 0});
  add(rectangle().desc(), two_sided_red(), at(0, 0, 5, 0.5F));
  const Image image = render(size);
  EXPECT_TRUE(near_pixel(pixel_at(image, {0, 0, 0}), pixel_of({0.5F, 0, 0})));
  EXPECT_TRUE(near_pixel(pixel_at(image, {0.7F, 0, 0}), pixel_of({0.25F, 0.5F, 0.5F})));
}

TEST_P(Mirrors, ShowLightsAndShadowsThatAreOutOfSight) {
  add(rectangle().desc(), silvered);
  const glm::quat about = rotation_about({0, 1, 0}, pi);
  add(rectangle().desc(), matte_white, {{0, 0, 8}, about, glm::vec3(4.0F)});
  add(rectangle().desc(), matte_white, {{3, 0, 6}, about, glm::vec3(0.5F)});
  scene.add(Light{.color = {1, 0, 0}, .direction = {-1, 0, 1}, .casts_shadows = true});
  scene.add(Light{.type = LightType::point,
                  .color = {0, 1, 0},
                  .intensity = 1,
                  .position = {-1, 0, 7},
                  .range = 1.9F});
  const Image image = render(size);
  EXPECT_TRUE(near_pixel(pixel_at(image, {1, 0, -8}), {0, 0, 0}));
  const float green = (1 - 1 / (1.9F * 1.9F * 1.9F * 1.9F)) / pi;
  EXPECT_TRUE(near_pixel(pixel_at(image, {-1, 0, -8}), pixel_of({0.7071F, green, 0}), 3));
}

TEST_P(Mirrors, ShowEachOther) {
  // A periscope.
  const glm::quat slant = rotation_about({1, 0, 0}, -pi / 4);
  add(rectangle().desc(), silvered, {.rotation = slant});
  add(rectangle().desc(), silvered, {{0, 5, 0}, slant * rotation_about({1, 0, 0}, pi)});
  add(sphere(12).desc(), unlit({1, 0, 0, 1}), at(0.5F, 5.3F, -2, 0.3F));
  EXPECT_LT(glm::distance(centre_of_red(render(size)), place_of({0.5F, 0.3F, -7})), 0.5F);
  view.reflection_depth = 1;
  EXPECT_EQ(red_count(render(size)), 0);
}

TEST_P(Mirrors, LetFogCountTheWholeWay) {
  add(rectangle().desc(), silvered);
  add(rectangle().desc(), two_sided_red(), at(0, 0, 6));
  view.fog = {.density = 0.1F, .color = {0, 0, 0}};
  EXPECT_TRUE(near_pixel(pixel_at(render(size), {0, 0, 0}), pixel_of({0.3679F, 0, 0}), 2));
}

// The planner serves all that rasterise, so one of them will do.
class Planes : public testing::Test, public Stage {
 protected:
  Planes() : Stage(Backend::native) {
    view.camera = {.position = {0, 0, 4}};
    scene.set_environment({.sky_light = {}, .ground_light = {}});
    backcloth = add(rectangle().desc(), two_sided_red(), at(0, 0, 5, 50));
  }

  // Mirrors of growing size in a row, each `step` nearer. Returns which of them show the scene.
  std::vector<bool> row_of_mirrors(int count, float step) {
    const auto place = [&](int i) { return glm::vec3(0.4F * float(i) - 2.2F, 0, step * float(i)); };
    for (int i = 0; i < count; ++i) {
      add(rectangle().desc(), silvered, {place(i), {1, 0, 0, 0}, {0.15F, 0.15F * float(i + 1), 1}});
    }
    const Image image = render({320, 240});
    std::vector<bool> shown(count);
    const auto [fx, fy, cx, cy] = view.camera.intrinsics(image.size());
    for (int i = 0; i < count; ++i) {
      shown[i] = image.at(int(cx + fx * place(i).x / (4 - place(i).z)), int(cy)) == pure_red;
    }
    return shown;
  }

  Node backcloth;
};

TEST_F(Planes, TheLargestWinAndTheRestShowTheEnvironment) {
  std::vector<bool> expected(Mirror::max_count + 3, true);
  std::fill_n(expected.begin(), 3, false);
  EXPECT_EQ(row_of_mirrors(Mirror::max_count + 3, 0.01F), expected);
}

TEST_F(Planes, MirrorsInOnePlaneShareAView) {
  EXPECT_THAT(row_of_mirrors(12, 0), testing::Each(true));
  const Target target = engine.create(TargetDesc{.size = {320, 240}});
  const FrameStats stats = engine.render(scene, view, target);
  EXPECT_EQ(stats.draws, 12U + 1);
  EXPECT_EQ(stats.objects_drawn, 12U);
}

TEST_F(Planes, HiddenMirrorsDoNotCompete) {
  add(rectangle().desc(), matte_white, at(0, 0, -1, 9));
  for (int i = 0; i < Mirror::max_count; ++i) {
    add(rectangle().desc(), silvered, at(0, 0, -2 - float(i), 9));
  }
  EXPECT_THAT(row_of_mirrors(2, 0.01F), testing::Each(true));
}

TEST_F(Planes, OnlyFlatSmoothMetalOrWaterIsAMirrorUnlessTheMaterialSaysOtherwise) {
  const auto red_in = [this](const Shape& shape, const MaterialDesc& material) {
    const Node node = add(shape.desc(), material);
    const int red = render({33, 33}).at(16, 16).r;
    scene.destroy(node);
    return red;
  };
  EXPECT_EQ(red_in(rectangle(), silvered), 255);
  EXPECT_EQ(red_in(sphere(), silvered), 0);
  EXPECT_EQ(red_in(rectangle(), {.metallic = 1, .roughness = 0.25F}), 0);
  EXPECT_EQ(red_in(rectangle(), {.roughness = 0}), 0);
  EXPECT_EQ(
      red_in(rectangle(), {.metallic = 1, .roughness = 0, .reflection = Reflection::environment}),
      0);
  EXPECT_NEAR(
      red_in(rectangle(), {.metallic = 1, .roughness = 0.25F, .reflection = Reflection::scene}),
      grey_pixel(0.5).r, 1);
  EXPECT_NEAR(red_in(rectangle(), {.roughness = 0, .reflection = Reflection::scene}),
              grey_pixel(0.04).r, 1);
  EXPECT_NEAR(red_in(rectangle(), {.roughness = 0, .wave_steepness = 0.01F}), grey_pixel(0.04).r,
              1);
}

TEST_F(Planes, ADrawCallbackRunsOnceForAllViews) {
  int runs = 0;
  scene.set_draw_callback(backcloth, [&runs](DrawParameters& parameters) {
    ++runs;
    parameters.tint = {0, 1, 1, 1};
  });
  EXPECT_THAT(row_of_mirrors(3, 0.01F), testing::Each(false));
  EXPECT_EQ(runs, 1);
}

TEST_P(Mirrors, WithTiltedNormalsMoveTheImageByItsDistance) {
  // Normals that lean by `tilt` turn rays by twice that.
  constexpr float tilt = 0.02F;
  Shape leaning = rectangle();
  leaning.normals.assign(4, {sine(tilt), 0, cosine(tilt)});
  add(leaning.desc(), silvered);
  add(rectangle().desc(), unlit({0, 0, 1, 1}),
      {{0, 0, 6}, rotation_about({0, 1, 0}, pi), glm::vec3(9.0F)});
  add(rectangle().desc(), two_sided_red(), at(0, 0, 5.99F, 0.5F));
  EXPECT_LT(glm::distance(centre_of_red(render(size)), place_of({-6 * 2 * tilt, 0, -6})), 0.5F);
}

// A wall of mirror and a pond, which show each other, a lit ball, glass, and a floor without end.
void fill_with_reflections(Engine& engine, Scene& scene) {
  const auto add = [&](const Shape& shape, const MaterialDesc& material, const Transform& place) {
    scene.add({.mesh = engine.create(shape.desc()),
               .material = engine.create(material),
               .transform = place});
  };
  Transform bed = floor_of_radius(20);
  bed.position.y -= 0.2F;
  add(rectangle(), {.base_color_texture = engine.create(noise({32, 32})), .specular = 0}, bed);
  add(rectangle(),
      {.roughness = 0,
       .specular_color = glm::vec3(6.0F),
       .transmission = 1,
       .thickness = 0.01F,
       .wave_steepness = 0.03F,
       .wave_length = 3},
      floor_of_radius(5));
  add(rectangle(), silvered, {{-0.5F, 0, -1.5F}, rotation_about({0, 1, 0}, 0.6F), glm::vec3(1.3F)});
  add(sphere(), {.base_color = {1, 0.3F, 0.1F, 1}, .roughness = 0.5F}, at(0.6F, -0.4F, 0, 0.5F));
  add(sphere(), {.base_color = {0.2F, 1, 0.2F, 0.5F}, .alpha_mode = AlphaMode::blend},
      at(-0.9F, -0.5F, 0.2F, 0.3F));
  add(sphere(), {.roughness = 0.2F, .transmission = 1, .thickness = 0.5F},
      at(0, 0.3F, -0.5F, 0.3F));
  scene.add(Light{.direction = {-1, -2, -1}, .casts_shadows = true});
}

TEST(Reflections, AreTheSameOnEveryBackEnd) {
  expect_parity([](Stage& stage) { fill_with_reflections(stage.engine, stage.scene); },
                {.on_hybrid = true});
}

TEST(Reflections, AreTheSameOnEveryBackEndWithASkyFogAndSamples) {
  expect_parity([](Stage& stage) {
    fill_with_reflections(stage.engine, stage.scene);
    stage.scene.set_environment(
        {.skybox = stage.engine.create_skybox(Image({4, 24}, {90, 140, 250}))});
    stage.view.samples = 4;
    stage.view.fog = {.density = 0.05F, .color = {0.7F, 0.7F, 0.7F}, .height = 2};
  });
}

TEST(Reflections, AreTheSameBytesEverywhereAndAfterAnyOtherFrame) {
  const auto picture = [](const EngineDesc& desc, bool after_another) {
    Engine engine(desc);
    Scene scene(engine);
    fill_with_reflections(engine, scene);
    if (after_another)
      engine.render_image(scene, {.camera = Camera::looking_at({3, 0, 0}, {})}, {200, 150});
    return engine.render_image(scene, {.camera = Camera::looking_at({1, 0.5F, 3}, {})},
                               small_picture);
  };
  const Image expected = picture({.threads = 1}, false);
  for (const std::string& simd : simd_targets()) {
    EXPECT_EQ(picture({.threads = 5, .simd = simd}, true), expected) << simd;
  }
}

}  // namespace
}  // namespace daedal::test
