// A batch gives the pictures that its views give one by one.
#include <thread>

#include "scale/pictures.hpp"
#include "support/showroom.hpp"

namespace daedal {
namespace {

// Scenes that share a mesh, each with its own colour, and views that differ in many ways.
struct BatchScenes {
  BatchScenes(Engine& engine, std::size_t view_count) : ball(test::make_ball(engine, 8)) {
    Random random(5);
    scenes.reserve(3);
    for (int number = 0; number < 3; ++number) {
      Scene& scene = scenes.emplace_back(engine);
      const Material material = engine.create(MaterialDesc{
          .base_color = {test::point_within(random, glm::vec3(0.4F)) + 0.5F, 1}, .specular = 0});
      for (int i = 0; i < 12; ++i) {
        scene.add({.mesh = ball,
                   .material = material,
                   .transform = {.position = test::point_within(random, glm::vec3(3))}});
      }
      scene.add(Light{.direction = {-1, -2, -1}, .casts_shadows = number == 1});
    }
    scenes[2].set_environment({.skybox = engine.create_skybox(test::noise({8, 4}))});
    for (std::size_t number = 0; number < view_count; ++number) {
      const glm::vec3 eye = heading_and_pitch(float(number), 0) * glm::vec3(0, 1, 6);
      views.push_back({&scenes[number % 3],
                       {.camera = Camera::looking_at(eye, {}),
                        .background = glm::vec3(float(number % 4) / 4),
                        .shadow_map_side = number % 2 == 0 ? 64 : 128}});
    }
  }

  Mesh ball;
  std::vector<Scene> scenes;
  std::vector<BatchView> views;
};

class Batches : public testing::TestWithParam<Backend> {
 protected:
  void expect_as_one_by_one(std::span<const BatchView> views, Size size) {
    const test::Pictures together = test::draw_batch(engine, views, size);
    const test::Pictures alone = test::draw_each(engine, views, size);
    EXPECT_TRUE(
        (GetParam() == Backend::native ? test::are_same : test::are_alike)(together, alone));
    EXPECT_EQ(together.stats.triangles, alone.stats.triangles);
  }

  Engine engine{{.backend = GetParam(), .threads = 3}};
};

INSTANTIATE_TEST_SUITE_P(On, Batches, testing::ValuesIn(test::all_backends()), test::backend_name);

TEST_P(Batches, OfManyScenesMatchTheirViewsDrawnOneByOne) {
  BatchScenes some(engine, 13);
  expect_as_one_by_one(some.views, {37, 29});
  expect_as_one_by_one(std::span(some.views).first(1), {37, 29});
  expect_as_one_by_one(std::span(some.views).first(5), {530, 400});  // Several pages on a GPU.
}

TEST_P(Batches, MayMixSamplesTransparencyAndOcclusion) {
  BatchScenes some(engine, 3);
  std::vector<BatchView> views(5, some.views[0]);
  views[0].view.samples = views[1].view.samples = 4;
  views[1].view.camera = some.views[1].view.camera;
  views[3].view.transparent = true;
  views[4].view.occlusion_culling = true;
  expect_as_one_by_one(views, {40, 30});
  expect_as_one_by_one(std::span(views).subspan(3), {40, 30});
}

TEST_P(Batches, KeepThePosesOfTheirScenesApart) {
  const std::array<glm::vec3, 3> corners{{{-1, -1, -3}, {1, -1, -3}, {0, 1, -3}}};
  const std::array<glm::vec3, 3> shift{{{1, 0, 0}, {1, 0, 0}, {1, 0, 0}}};
  const MorphTarget morph{.positions = shift};
  const Mesh mesh = engine.create(MeshDesc{.positions = corners, .morph_targets = {&morph, 1}});
  std::vector<Scene> scenes;
  std::vector<BatchView> views;
  scenes.reserve(4);
  for (int number = 0; number < 4; ++number) {
    ModelDesc model;
    ModelNode& node = model.nodes.emplace_back();
    node.parts = {{.mesh = mesh}};
    node.morph_weights = {float(number) / 2};
    scenes.emplace_back(engine).add(engine.create(model));
    views.push_back({&scenes.back()});
  }
  expect_as_one_by_one(views, {24, 24});
}

TEST_P(Batches, FillOnlyTheArraysThatAreGiven) {
  BatchScenes some(engine, 4);
  const test::Pictures all = test::draw_batch(engine, some.views, {20, 20});
  std::vector<std::uint32_t> ids(all.truth.ids.size());
  engine.render(some.views, {.size = {20, 20}, .ids = ids});
  EXPECT_EQ(ids, all.truth.ids);
  Image colors(all.colors.size());
  engine.render(some.views, {.size = {20, 20}, .colors = colors.pixels()});
  EXPECT_EQ(colors, all.colors);
}

TEST(OtherBatches, OnHybridAndTraceMatchTheirViewsDrawnOneByOne) {
  for (const Backend backend : {Backend::hybrid, Backend::trace}) {
    if (!test::is_built(backend)) continue;
    Engine engine({.backend = backend});
    const BatchScenes some(engine, 2);
    EXPECT_TRUE(test::are_alike(test::draw_batch(engine, some.views, {40, 30}),
                                test::draw_each(engine, some.views, {40, 30})));
  }
}

TEST(NativeBatches, AreTheSameBytesOnAnyThreadsWithGlassAndResourcesThatJustChanged) {
  for (const int threads : {1, 4, 9}) {
    Engine engine({.backend = Backend::native, .threads = threads});
    BatchScenes some(engine, 8);
    Scene showroom(engine);
    test::fill_showroom(engine, showroom);
    some.views[3] = some.views[4] = {&showroom, {.samples = 4, .shadow_map_side = 64}};
    engine.update(some.ball, test::sphere(40).desc());
    engine.resources().disable();
    const test::Pictures together = test::draw_batch(engine, some.views, {70, 40});
    EXPECT_TRUE(test::are_same(together, test::draw_each(engine, some.views, {70, 40})));
  }
}

TEST(NativeBatches, RunDrawCallbacksOnceAViewOnTheCallersThread) {
  Engine engine({.backend = Backend::native, .threads = 4});
  Scene scene(engine);
  const Node node = scene.add(
      {.mesh = test::make_square(engine), .material = engine.create(MaterialDesc{.unlit = true})});
  std::vector<std::thread::id> calls;
  scene.set_draw_callback(node, [&calls](DrawParameters& parameters) {
    parameters.tint.g = float(calls.size() % 2);
    calls.push_back(std::this_thread::get_id());
  });
  const std::vector<BatchView> views(16, {&scene, test::square_view()});
  const Image colors = test::draw_batch(engine, views, {1, 1}).colors;
  EXPECT_EQ(calls, std::vector(16, std::this_thread::get_id()));
  for (int view = 0; view < 16; ++view) EXPECT_EQ(colors.at(0, view).g, view % 2 * 255);

  scene.set_draw_callback(node, [&](DrawParameters&) { test::draw_batch(engine, views, {1, 1}); });
  EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "draw callback", [&] {
    test::draw_batch(engine, views, {1, 1});
  }));
}

TEST_P(Batches, NameWhatIsWrongAndWorkAgainAfterwards) {
  BatchScenes some(engine, 6);
  std::vector<Pixel> colors(std::size_t{6} * 4);
  const auto refuses = [&](std::string_view words, const BatchOutput& output) {
    return test::fails_with(ErrorKind::invalid_argument, words,
                            [&] { engine.render(some.views, output); });
  };
  EXPECT_TRUE(refuses("colors array has 24 entries, but 6 views of 3x2 need 36", {{3, 2}, colors}));
  EXPECT_TRUE(refuses("each side must be from 1", {{-2, -2}, colors}));
  EXPECT_TRUE(refuses("no array to fill", {}));
  some.views[4].view.anisotropy = some.views[5].view.anisotropy = 0;
  EXPECT_TRUE(refuses("view 4 of the batch: a view's anisotropy", {{2, 2}, colors}));
  Engine other({.backend = Backend::native, .threads = 1});
  Scene foreign(other);
  for (Scene* scene : {&foreign, static_cast<Scene*>(nullptr)}) {
    some.views[5].scene = scene;
    EXPECT_TRUE(refuses("view 5 of the batch has no scene of this engine", {{2, 2}, colors}));
  }
  EXPECT_EQ(engine.render(std::span<const BatchView>(), {}).draws, 0U);
  expect_as_one_by_one(std::span(some.views).first(4), {20, 20});
}

}  // namespace
}  // namespace daedal
