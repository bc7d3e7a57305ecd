// The scene's hierarchy, its instance table, and cameras.
#include "scene/scene_graph.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

using test::fails_with;
using test::near;

class SceneTest : public testing::Test {
 protected:
  [[nodiscard]] glm::vec3 place_of(Node node) const { return scene.world_matrix(node)[3]; }

  Engine engine;
  Scene scene{engine};
  Mesh square = test::make_square(engine);
};

TEST_F(SceneTest, AChildFollowsItsParent) {
  const Node parent = scene.add({.transform = {.position = {10, 0, 0},
                                               .rotation = rotation_about({0, 0, 1}, pi / 2),
                                               .scale = glm::vec3(2)}});
  const Node child =
      scene.add({.mesh = square, .transform = {.position = {3, 0, 0}}, .parent = parent});
  EXPECT_TRUE(near(place_of(child), {10, 6, 0}));
  EXPECT_TRUE(near(scene.bounds(parent).min, {8, 4, 0}));
  scene.set_transform(parent, {.position = {0, 0, 1}});
  EXPECT_TRUE(near(scene.bounds().max, {4, 1, 1}));
  scene.set_parent(child, {});
  EXPECT_TRUE(near(place_of(child), {3, 0, 0}));
  EXPECT_TRUE(scene.bounds(parent).empty());
}

TEST_F(SceneTest, HidingAndDestroyingReachAllBelow) {
  const Node top = scene.add(NodeDesc{});
  const Node leaf = scene.add({.mesh = square, .parent = scene.add({.parent = top})});
  scene.set_visible(top, false);
  EXPECT_TRUE(scene.bounds().empty());
  scene.set_visible(top, true);
  EXPECT_FALSE(scene.bounds().empty());
  scene.destroy(top);
  EXPECT_TRUE(scene.bounds().empty());
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "node was destroyed",
                         [&] { scene.set_visible(leaf, true); }));
}

TEST_F(SceneTest, IdsCountUpAndCanBeSet) {
  const Node first = scene.add(NodeDesc{});
  const Node second = scene.add(Light{});
  scene.set_id(first, 77);
  EXPECT_EQ(scene.id(first), 77U);
  EXPECT_EQ(scene.id(second), 2U);
}

TEST_F(SceneTest, AHierarchyCanBeOfAnyDepth) {
  const Node top = scene.add(NodeDesc{});
  Node last = top;
  for (int i = 0; i < 100'000; ++i)
    last = scene.add({.transform = {.position = {1, 0, 0}}, .parent = last});
  EXPECT_TRUE(near(place_of(last), {100'000, 0, 0}));
  scene.destroy(top);
  EXPECT_FALSE(scene.contains(last));
}

TEST_F(SceneTest, RandomEditsKeepEveryNodeAtTheSumOfItsAncestors) {
  struct Expected {
    Node node;
    int parent = -1;
    float x = 0;
  };
  Random random(3);
  std::vector<Expected> nodes(30);
  for (Expected& expected : nodes) expected.node = scene.add(NodeDesc{});
  for (int step = 0; step < 1000; ++step) {
    const int index = int(random.below(30));
    Expected& edited = nodes[index];
    if (random.below(2) == 0) {
      edited.x = float(random.below(100));
      scene.set_transform(edited.node, {.position = {edited.x, 0, 0}});
    } else {
      edited.parent = int(random.below(index + 1)) - 1;
      scene.set_parent(edited.node, edited.parent < 0 ? Node{} : nodes[edited.parent].node);
    }
    if (step % 7 != 0) continue;
    for (int i = 0; i < 30; ++i) {
      float sum = 0;
      for (int above = i; above >= 0; above = nodes[above].parent) sum += nodes[above].x;
      ASSERT_EQ(place_of(nodes[i].node).x, sum);
    }
  }
}

TEST_F(SceneTest, RefusesWhatMakesNoSense) {
  constexpr ErrorKind wrong = ErrorKind::invalid_argument;
  const Node top = scene.add(NodeDesc{});
  const Node below = scene.add({.parent = top});
  EXPECT_TRUE(fails_with(wrong, "under itself", [&] { scene.set_parent(top, below); }));
  EXPECT_TRUE(fails_with(wrong, "finite", [&] {
    scene.set_transform(top, {.position = {infinity, 0, 0}});
  }));
  EXPECT_TRUE(fails_with(wrong, "direction", [&] { scene.add(Light{.direction = {0, 0, 0}}); }));
  EXPECT_TRUE(fails_with(wrong, "not a light", [&] { scene.set_light(top, {}); }));
  EXPECT_TRUE(fails_with(wrong, "create_skybox", [&] {
    scene.set_environment({.skybox = engine.create(Image({1, 6}))});
  }));
  for (int i = 0; i < max_lights; ++i) scene.add(Light{});
  EXPECT_TRUE(fails_with(ErrorKind::limit, "256 lights", [&] { scene.add(Light{}); }));
}

TEST(SceneGraph, RewritesOnlyTheInstancesThatChangedAndKeepsTheirLastPlace) {
  ResourceStore store([](TargetResource& /*target*/) {});
  SceneGraph graph(store);
  const Mesh mesh = store.create(MeshResource{}, {});
  SceneNode& still = graph.add({});
  SceneNode& moving = graph.add({});
  for (SceneNode* node : {&still, &moving}) graph.set_mesh(*node, mesh, {}, {});
  graph.refresh();
  graph.mark_motion_start();
  const std::uint64_t version = graph.instances()[0].version;

  for (const float x : {1.0F, 2.0F}) {
    graph.edit(moving.handle).transform.position.x = x;
    graph.refresh();
    EXPECT_EQ(graph.instances()[1].world[3].x, x);
    EXPECT_EQ(graph.instances()[1].previous_world[3].x, x - 1);
    graph.mark_motion_start();
  }
  EXPECT_EQ(graph.instances()[0].version, version);
  EXPECT_EQ(graph.instances()[1].version, version + 2);
}

TEST(Camera, LooksAtItsFocalPointEvenAlongItsUpDirection) {
  const Camera level = Camera::looking_at({1, 2, 3}, {5, 2, 3});
  EXPECT_TRUE(near(level.rotation * glm::vec3(0, 0, -1), {1, 0, 0}));
  EXPECT_TRUE(near(level.rotation * glm::vec3(0, 1, 0), {0, 1, 0}));
  const Camera down = Camera::looking_at({0, 9, 0}, {0, 0, 0});
  EXPECT_TRUE(near(down.rotation * glm::vec3(0, 0, -1), {0, -1, 0}));
  EXPECT_TRUE(near(down.rotation * glm::vec3(0, 1, 0), {0, 0, -1}));
}

TEST_F(SceneTest, AFramingCameraShowsAllOfAThingOfAnySize) {
  const Node node = scene.add({.mesh = test::make_ball(engine, 8)});
  for (const float size : {1e-4F, 1.0F, 1e5F}) {
    scene.set_transform(node, {.position = glm::vec3(3 * size), .scale = glm::vec3(size)});
    const Image image =
        engine.render_image(scene, {.camera = Camera::framing(scene.bounds())}, {32, 32});
    EXPECT_NE(image.at(16, 16), Pixel{});
    EXPECT_NE(image.at(22, 16), Pixel{});
    EXPECT_EQ(image.at(31, 16), Pixel{});
  }
}

}  // namespace
}  // namespace daedal
