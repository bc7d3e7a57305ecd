// The engine as a whole: its set-up, its targets, and several at once.
#include <array>
#include <future>

#include "support/shapes.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

using test::fails_with;

TEST(Engine, SaysWhatItDrawsWith) {
  const EngineInfo info = Engine({.threads = 3, .simd = "portable"}).info();
  EXPECT_EQ(info.backend, Backend::native);
  EXPECT_EQ(info.simd, "portable");
  EXPECT_EQ(info.threads, 3);
  EXPECT_EQ(Engine().info().simd, simd_targets().front());
}

TEST(Engine, RefusesWhatCannotBe) {
  constexpr ErrorKind wrong = ErrorKind::invalid_argument;
  Engine engine;
  const Texture color = engine.create(Image({1, 1}));
  EXPECT_TRUE(fails_with(wrong, "portable", [] { Engine({.simd = "mmx"}); }));
  EXPECT_TRUE(fails_with(wrong, "not -1", [] { Engine({.threads = -1}); }));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "to 256", [] { Engine({.threads = 257}); }));
  EXPECT_TRUE(fails_with(wrong, "no pixels", [&] { engine.create(Image()); }));
  EXPECT_TRUE(fails_with(wrong, "ColorSpace::linear",
                         [&] { engine.create(MaterialDesc{.normal_texture = color}); }));
  EXPECT_TRUE(
      fails_with(wrong, "finite", [&] { engine.create(MaterialDesc{.normal_scale = infinity}); }));
  EXPECT_THROW(engine.create(TargetDesc{.size = {0, 5}}), Error);
  EXPECT_THROW(engine.create(TargetDesc{.size = {max_image_side + 1, 5}}), Error);
}

TEST(Engine, KnowsAnotherEnginesHandlesAndScenes) {
  Engine engine;
  Engine other;
  Scene scene(engine);
  const Mesh foreign = test::make_square(other);
  test::make_square(engine);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "another engine",
                         [&] { scene.add({.mesh = foreign}); }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "another engine", [&] {
    other.render_image(scene, {}, {1, 1});
  }));
}

TEST(Engine, ATargetCanBeResizedAndSaved) {
  const test::TemporaryFolder folder;
  Engine engine;
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = {4, 4}, .name = "picture"});
  engine.update(target, {.size = {70, 3}});
  engine.render(scene, {.background = from_srgb({0.2F, 0.4F, 0.6F})}, target);
  engine.resources().save(engine.resources().find<Target>("picture"), folder / "out.png");
  EXPECT_EQ(Image::load(folder / "out.png"), Image({70, 3}, {51, 102, 153}));
}

TEST(Engine, AMeshMayBeEmptyUntilItIsUpdated) {
  Engine engine;
  Scene scene(engine);
  const Mesh mesh = engine.create(MeshDesc{.dynamic = true});
  scene.add({.mesh = mesh, .material = engine.create(MaterialDesc{.unlit = true})});
  const auto picture = [&] { return engine.render_image(scene, test::square_view(), {2, 2}); };
  EXPECT_EQ(picture(), Image({2, 2}));
  const std::array<glm::vec3, 3> cover{{{-1, -1, 0}, {4, -1, 0}, {-1, 4, 0}}};
  engine.update(mesh, {.positions = cover, .dynamic = true});
  EXPECT_EQ(picture(), Image({2, 2}, {255, 255, 255}));
  engine.update(mesh, {});
  EXPECT_EQ(picture(), Image({2, 2}));
}

Image draw_ball(const glm::vec3& place) {
  Engine engine;
  Scene scene(engine);
  scene.add({.mesh = test::make_ball(engine, 12), .transform = {.position = place}});
  scene.add(Light{.type = LightType::point, .position = place + glm::vec3(1, 1, 2)});
  return engine.render_image(scene, {.camera = {.position = place + glm::vec3(0, 0, 3)}}, {90, 70});
}

TEST(Engine, SeveralDrawSideBySide) {
  std::future<Image> first = std::async(std::launch::async, draw_ball, glm::vec3(0));
  std::future<Image> second = std::async(std::launch::async, draw_ball, glm::vec3(0));
  const Image expected = draw_ball(glm::vec3(0));
  EXPECT_NE(expected, Image({90, 70}));
  EXPECT_EQ(first.get(), expected);
  EXPECT_EQ(second.get(), expected);
}

TEST(Engine, ASceneLooksTheSameFarFromTheOrigin) {
  EXPECT_EQ(draw_ball({1e6F, -2e6F, 3e6F}), draw_ball(glm::vec3(0)));
}

}  // namespace
}  // namespace daedal
