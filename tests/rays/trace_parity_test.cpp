// With no secondary rays, the ray tracer draws what the rasteriser does.
#include <daedal/comparison.hpp>
#include <daedal/maze.hpp>

#include "rays/props.hpp"

namespace daedal::test {
namespace {

constexpr Size picture_size{243, 181};

// Depth is compared away from edges: where the rasteriser's ids around a pixel are all the same.
void expect_same_truth(const GroundTruth& traced, const GroundTruth& drawn) {
  const int width = picture_size.width;
  int compared = 0;
  int wrong = 0;
  for (int i = width; i + width < std::ssize(drawn.ids); ++i) {
    const auto is_level = [&](int step) {
      const float bend = drawn.depth[i - step] + drawn.depth[i + step] - 2 * drawn.depth[i];
      return drawn.ids[i - step] == drawn.ids[i] && drawn.ids[i + step] == drawn.ids[i] &&
             std::fabs(bend) <= 0.004F * drawn.depth[i];
    };
    if (!is_level(1) || !is_level(width)) continue;
    compared += drawn.ids[i] != 0;
    wrong += traced.ids[i] != drawn.ids[i] ||
             std::fabs(traced.depth[i] - drawn.depth[i]) > 0.001F * drawn.depth[i];
  }
  EXPECT_GT(compared, 1000);
  EXPECT_EQ(wrong, 0);
}

void expect_agreement(Engine& engine, Scene& scene, View view) {
  view.reflection_depth = 0;
  const Target target = engine.create(TargetDesc{.size = picture_size, .depth = true, .ids = true});
  engine.set_backend(Backend::native);
  engine.render(scene, view, target);
  const Image drawn = engine.read(target);
  const GroundTruth truth = engine.read_ground_truth(target);
  engine.set_backend(Backend::trace);
  engine.render(scene, view, target);
  EXPECT_GT(psnr(engine.read(target), drawn), 35);
  expect_same_truth(engine.read_ground_truth(target), truth);
}

class TraceParity : public testing::Test, public Stage {
 protected:
  TraceParity() : Stage(Backend::native) {
    view = {.camera = Camera::looking_at({1, 1.3F, 4}, {}), .background = {0.1F, 0.2F, 0.3F}};
    scene.add(Light{.direction = {-1, -2, -1}});
    floor = add(rectangle({-1, -1}, {1, 1}, {0, 0}, {3, 3}).desc(),
                {.base_color_texture = engine.create(noise({32, 32}))},
                facing({0, 1, 0}, {0, -1, 0}, 5));
  }

  void expect_agreement() { test::expect_agreement(engine, scene, view); }

  Node floor;
};

TEST_F(TraceParity, MaterialsLightsAndCameras) {
  scene.set_environment(
      {.skybox = engine.create_skybox(noise({24, 4})), .map = engine.studio_environment_map()});
  const Texture dents = engine.create(bumps(64), {.color_space = ColorSpace::linear});
  add(sphere().desc(), {.normal_texture = dents, .metallic = 1, .roughness = 0.4F},
      {.position = {-2, 0, 0}});
  add(sphere().desc(),
      {.normal_texture = dents,
       .clearcoat = 1,
       .clearcoat_roughness = 0.3F,
       .sheen_color = {1, 0, 0}},
      {.scale = {-0.8F, 1, 0.8F}});
  scene.add({.mesh = make_ball(engine, 40), .transform = {.position = {2, 0, -1}}});
  for (const float x : {-3.0F, -1.0F, 1.0F, 9.0F}) {
    scene.add(Light{.type = LightType::point, .position = {x, 0, 1.5F}, .range = 2.5F});
  }
  expect_agreement();
  view.camera.orthographic_height = 4;
  view.camera.shift = {0.2F, -0.1F};
  view.anisotropy = 8;
  expect_agreement();
}

TEST_F(TraceParity, CulledFacesCutOutsBlendingAndThinGlass) {
  const Texture holes = engine.create(noise({4, 4}));
  add(rectangle().desc(), {}, facing({0, 0, -1}, {0, 0, 2}));
  add(sphere().desc(),
      {.base_color_texture = holes, .alpha_mode = AlphaMode::cutout, .double_sided = true},
      {.position = {-1.7F, 0, 0}});
  add(rectangle().desc(), {.base_color = {1, 0.5F, 0, 0.4F}, .alpha_mode = AlphaMode::blend},
      {.position = {0, 0, 1}});
  add(rectangle().desc(),
      {.base_color = {0.5F, 1, 0.7F, 1},
       .roughness = 0,
       .transmission = 0.9F,
       .reflection = Reflection::environment},
      {.position = {2.1F, 0, 0}});
  expect_agreement();
  view.transparent = true;
  expect_agreement();
}

TEST_F(TraceParity, PassesOfEveryKind) {
  add(box().desc(), {}, {.position = {0, 0, 1.5F}, .scale = {3, 0.2F, 0.1F}});
  float x = -2.1F;
  for (const MaterialPass second :
       {MaterialPass{.blend = Blend::add, .unlit = true},
        {.blend = Blend::multiply},
        {.blend = Blend::alpha, .depth_test = DepthTest::hidden, .writes_depth = false},
        {.blend = Blend::alpha, .depth_test = DepthTest::always, .writes_depth = false}}) {
    const std::array passes{MaterialPass{}, second};
    add(sphere().desc(), {.base_color = {0.2F, 0.6F, 0.3F, 0.5F}, .passes = passes},
        {.position = {x, 0, 0}, .scale = glm::vec3(0.65F)});
    x += 1.4F;
  }
  expect_agreement();
}

TEST_F(TraceParity, LinesPointsFogAndWaves) {
  const std::vector<glm::vec3> ends{{-2, 1, 0}, {2, -0.5F, 0}, {0.3F, 2, -1}, {0.9F, 0.8F, 9}};
  add({.positions = ends, .topology = Topology::lines}, unlit({1, 1, 0, 1}));
  add({.positions = ends, .topology = Topology::points}, unlit({1, 0, 0, 1}),
      {.position = {0, 0.3F, 0}});
  add(sphere().desc(), {.roughness = 0.3F, .wave_steepness = 0.1F, .wave_length = 0.5F},
      {.scale = glm::vec3(0.8F)});
  view.fog = {.density = 0.1F};
  expect_agreement();
}

TEST_F(TraceParity, FarFromTheOrigin) {
  const glm::vec3 far(300000, 0, -200000);
  scene.set_transform(floor, facing({0, 1, 0}, far + glm::vec3(0, -1, 0), 5));
  add(sphere().desc(), {}, {.position = far});
  view.camera.position += far;
  expect_agreement();
}

TEST_F(TraceParity, AUsersEffect) {
  try {
    view.effect = engine.create(EffectDesc{.source = R"(
      #pragma daedal 1
      #pragma cutout
      uniform sampler2D grain;
      void surface(Point point, inout Surface s) {
        s.base_color = texture(grain, point.position.xz + point.position.y).rgb;
        s.metallic = 0.5;
        if (fract(point.position.x) < 0.2) s.alpha = 0.0;
      })"});
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::unavailable) throw;
    GTEST_SKIP() << error.what();
  }
  engine.set_parameter(view.effect, "grain", engine.create(noise({32, 32}, 3)));
  add(sphere().desc(), {.double_sided = true});
  expect_agreement();
}

TEST(TraceParityInMaze, TheWalkersAndTheChaseCamera) {
  for (const maze::CameraMode camera : {maze::CameraMode::self, maze::CameraMode::chase}) {
    Engine engine({.backend = Backend::trace});
    maze::Game game(engine, {.size = {6, 6}, .camera = camera});
    game.advance(2.3);
    expect_agreement(engine, game.scene(),
                     game.prepare_frame({.size = picture_size, .shadows = false}));
  }
}

}  // namespace
}  // namespace daedal::test
