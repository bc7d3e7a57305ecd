// Culling, the render queue and draw callbacks.
#include <algorithm>
#include <thread>

#include "frame/render_queue.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

using test::fails_with;

TEST(SortKeys, ByStateOrdersEffectThenGeometryThenMaterialThenDistance) {
  const auto key = [](DrawState state, float distance) {
    return opaque_key(DrawOrder::by_state, state, distance);
  };
  EXPECT_LT(key({0, 9, 9}, 900), key({1, 0, 0}, 1));
  EXPECT_LT(key({1, 0, 9}, 900), key({1, 1, 0}, 1));
  EXPECT_LT(key({1, 1, 0}, 900), key({1, 1, 1}, 1));
  EXPECT_LT(key({1, 1, 1}, 1), key({1, 1, 1}, 1.1F));
}

TEST(SortKeys, FrontToBackPutsCoarseDistanceBeforeState) {
  const auto key = [](DrawState state, float distance) {
    return opaque_key(DrawOrder::front_to_back, state, distance);
  };
  EXPECT_LT(key({9, 9, 9}, -3), key({0, 0, 0}, 0));
  EXPECT_LT(key({9, 9, 9}, 4), key({0, 0, 0}, 7));
  EXPECT_LT(key({0, 0, 0}, 4.2F), key({1, 0, 0}, 4.1F));
  EXPECT_LT(blended_key(4.2F), blended_key(4.1F));
}

TEST(RenderQueue, SortsAsAStableSortDoesAndMarksOnlyRealChanges) {
  Random random(2);
  const std::array<Surface, 3> surfaces{{{.features = 1}, {.features = 1}, {.features = 2}}};
  std::vector<std::pair<std::uint64_t, std::uint32_t>> expected;
  RenderQueue queue;
  for (std::uint32_t i = 0; i < 3000; ++i) {
    Draw draw;
    draw.instance = i;
    draw.surface = &surfaces[i % 3];
    const std::uint64_t key =
        (std::uint64_t{i % 3} << 62U) | (random.next() & 0x0300'0100'0700'0003U);
    queue.add(key, draw);
    expected.emplace_back(key, i);
  }
  std::ranges::sort(expected);
  Arena arena;
  std::array<int, 3> changes{};
  const std::span<const Draw> sorted = queue.sorted(arena);
  ASSERT_EQ(sorted.size(), expected.size());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    ASSERT_EQ(sorted[i].instance, expected[i].second);
    changes[0] += int{sorted[i].changes.effect};
    changes[1] += int{sorted[i].changes.geometry};
    changes[2] += int{sorted[i].changes.material};
  }
  EXPECT_THAT(changes, testing::ElementsAre(2, 1, 3));
}

class FrameTest : public testing::Test {
 protected:
  FrameStats render() { return engine.render(scene, view, target); }
  Node add_square(const glm::vec3& position, const MaterialDesc& material = {.unlit = true}) {
    return scene.add(
        {.mesh = square, .material = engine.create(material), .transform = {.position = position}});
  }

  Engine engine;
  Scene scene{engine};
  Mesh square = test::make_square(engine);
  Target target = engine.create(TargetDesc{.size = {16, 16}});
  View view = test::square_view();
};

TEST_F(FrameTest, CullsPastEachOfTheSixPlanes) {
  for (const glm::vec3 outside :
       {glm::vec3(3, 0, 0), {-3, 0, 0}, {0, 3, 0}, {0, -3, 0}, {0, 0, 5}, {0, 0, -5}}) {
    add_square(outside);
  }
  add_square({1.9F, 0, 0});
  scene.set_visible(add_square({0, 0, 0}), false);
  const FrameStats stats = render();
  EXPECT_EQ(stats.objects_culled, 6U);
  EXPECT_EQ(stats.objects_drawn, 1U);
  EXPECT_EQ(stats.draws, 1U);
  EXPECT_EQ(stats.triangles, 2U);
}

TEST_F(FrameTest, LikeThingsShareTheirState) {
  const std::array materials{engine.create(MaterialDesc{}), engine.create(MaterialDesc{})};
  for (int i = 0; i < 20; ++i) scene.add({.mesh = square, .material = materials[i % 2]});
  // The first draw sets effect, geometry and material; one later draw changes the material.
  EXPECT_EQ(render().state_changes, 4U);
}

TEST_F(FrameTest, BlendsBackToFrontWhateverTheOrderOfCreation) {
  add_square({0, 0, 1},
             {.base_color = {1, 0, 0, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  add_square({0, 0, -2}, {.base_color = {0, 0, 1, 1}, .unlit = true});
  add_square({0, 0, 0},
             {.base_color = {0, 1, 0, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  add_square({0, 0, -3},
             {.base_color = {1, 1, 1, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  render();
  EXPECT_TRUE(test::near_pixel(engine.read(target).at(3, 8), test::pixel_of({0.5F, 0.25F, 0.25F})));
}

TEST_F(FrameTest, ACallbackRunsOnTheCallersThreadForItsOwnDrawOnly) {
  const Material shared = engine.create(MaterialDesc{.unlit = true});
  const Node left =
      scene.add({.mesh = square, .material = shared, .transform = {.position = {-1, 0, 0}}});
  scene.add({.mesh = square, .material = shared, .transform = {.position = {1, 0, 0}}});
  std::vector<std::thread::id> calls;
  scene.set_draw_callback(left, [&calls](DrawParameters& parameters) {
    calls.push_back(std::this_thread::get_id());
    parameters.tint.g = 0;
  });
  render();
  EXPECT_EQ(engine.read(target).at(2, 8), (Pixel{255, 0, 255}));
  EXPECT_EQ(engine.read(target).at(13, 8), (Pixel{255, 255, 255}));
  scene.set_transform(left, {.position = {-9, 0, 0}});
  render();
  EXPECT_THAT(calls, testing::ElementsAre(std::this_thread::get_id()));
}

TEST_F(FrameTest, ACallbackCannotChangeAnythingElse) {
  const Node node = add_square({0, 0, 0});
  const std::vector<std::function<void()>> changes{[&] { scene.destroy(node); },
                                                   [&] { scene.add(NodeDesc{}); },
                                                   [&] { engine.destroy(square); },
                                                   [&] { engine.update(square, {}); },
                                                   [&] { render(); },
                                                   [&] { engine.resources().disable(); }};
  for (const auto& change : changes) {
    scene.set_draw_callback(node, [&change](DrawParameters& /*parameters*/) { change(); });
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "draw callback", [&] { render(); }));
  }
  scene.set_draw_callback(node, {});
  EXPECT_EQ(render().draws, 1U);
}

TEST_F(FrameTest, ADestroyedResourceIsReportedWithItsNode) {
  const Texture texture = engine.create(Image({1, 1}));
  scene.set_id(add_square({0, 0, 0}, {.base_color_texture = texture}), 42);
  engine.destroy(texture);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "node 42: the texture was destroyed",
                         [&] { render(); }));
}

TEST_F(FrameTest, RefusesCamerasThatMakeNoSense) {
  for (const Camera& camera :
       {Camera{.position = glm::vec3(std::nanf(""))}, Camera{.rotation = {0, 0, 0, 0}},
        Camera{.view_angle = 60}, Camera{.near_plane = 0}, Camera{.far_plane = 0.01F},
        Camera{.orthographic_height = 1, .far_plane = infinity}}) {
    view.camera = camera;
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "a camera's", [&] { render(); }));
  }
}

}  // namespace
}  // namespace daedal
