// Placed models: their nodes, and the poses that back ends get from them.
#include <array>
#include <daedal/daedal.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "resources/model.hpp"
#include "scene/posing.hpp"
#include "scene/scene_graph.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

using test::fails_with;
using test::near;

// An arm along x. Its vertices follow the shoulder, both joints, and the elbow at x = 1.
const std::array<glm::vec3, 3> arm_positions{{{0, 0, 0}, {1, 0.5F, 0}, {2, 0, 0}}};
const std::array<glm::u16vec4, 3> arm_joints{{{0, 0, 0, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}}};
const std::array<glm::vec4, 3> arm_weights{{{1, 0, 0, 0}, {3, 3, 0, 0}, {1, 0, 0, 0}}};
const std::array<glm::vec3, 3> arm_stretch{{{0, 0, 0}, {0, 0, 0}, {1, 0, 0}}};
const std::array<MorphTarget, 1> arm_targets{{{.positions = arm_stretch}}};
const MeshDesc arm_mesh{.positions = arm_positions,
                        .joints = arm_joints,
                        .weights = arm_weights,
                        .morph_targets = arm_targets};

// Its clip turns the elbow up by a right angle in one second, and stretches the hand by a metre.
ModelDesc arm_model(Mesh mesh) {
  const glm::quat up = rotation_about({0, 0, 1}, pi / 2);
  const Channel turn{.node = 1,
                     .property = AnimatedProperty::rotation,
                     .times = {0, 1},
                     .values = {0, 0, 0, 1, up.x, up.y, up.z, up.w}};
  const Channel stretch{
      .node = 2, .property = AnimatedProperty::morph_weights, .times = {0, 1}, .values = {0, 1}};
  const glm::mat4 same(1.0F);
  return {.nodes = {{.name = "shoulder"},
                    {.name = "elbow", .parent = 0, .transform = {.position = {1, 0, 0}}},
                    {.name = "skin",
                     .transform = {.position = {50, 0, 0}},
                     .parts = {{mesh}},
                     .skin = 0}},
          .skins = {{{0, 1}, {same, glm::translate(same, {-1, 0, 0})}}},
          .clips = {{"raise", {turn, stretch}}}};
}

// A vertex in the instance's space, by the formula in `Pose`.
glm::vec3 bent_vertex(const MeshResource& mesh, const Pose& pose, std::size_t vertex) {
  glm::vec3 point = mesh.positions[vertex];
  for (std::size_t target = 0; target < pose.morph_weights.size(); ++target) {
    point += pose.morph_weights[target] * mesh.morph_targets[target].positions[vertex];
  }
  glm::vec3 sum(0.0F);
  for (std::size_t at = vertex; at < mesh.joints.size(); at += mesh.positions.size()) {
    for (int slot = 0; slot < 4; ++slot) {
      sum += mesh.weights[at][slot] * (pose.joints.at(mesh.joints[at][slot]) * glm::vec4(point, 1));
    }
  }
  return sum;
}

// The graph itself, whose instances a `Scene` hides.
class Poses : public testing::Test {
 protected:
  Poses() {
    MeshResource resource;
    resource.assign(arm_mesh);
    mesh = store.create(std::move(resource), {});
    root = graph.add_model(ModelResource(arm_model(mesh), store).rig, {}).handle;
    PlacedModel& placement = *graph.placement_rooted_at(graph.get(root));
    placement.animator().play(0, {.loop = false, .start = 1});
    placement.animate(graph);
    nodes = placement.nodes();
  }

  const Instance& instance() {
    graph.refresh();
    return graph.instances()[0];
  }

  glm::vec3 hand() {
    const glm::vec3 bent = bent_vertex(store.get(mesh), instance().pose, 2);
    return instance().world * glm::vec4(bent, 1);
  }

  ResourceStore store{[](TargetResource& /*target*/) {}};
  SceneGraph graph{store};
  Mesh mesh;
  Node root;
  std::vector<Node> nodes;
};

TEST_F(Poses, FollowTheJointsAndNotTheSkinnedNode) {
  EXPECT_TRUE(near(hand(), {1, 2, 0}));
  EXPECT_TRUE(near(bent_vertex(store.get(mesh), instance().pose, 1), {0.75F, 0.25F, 0}));
  EXPECT_NEAR(graph.bounds().max.y, 2, 1e-5F);
}

TEST_F(Poses, HaveTheSameBitsFarFromTheOrigin) {
  const std::vector<glm::mat4x3> at_home = instance().pose.joints;
  graph.edit(root).transform = {{1e7F, 0, 3e6F}, rotation_about({1, 2, 3}, 1)};
  EXPECT_TRUE(instance().pose.joints == at_home);
  EXPECT_EQ(instance().world[3].x, 1e7F);
}

TEST_F(Poses, OfAMirroredSkeletonLeaveTheMirroringToTheInstance) {
  graph.edit(nodes[0]).transform.scale = {1, -1, 1};
  EXPECT_TRUE(near(hand(), {1, -2, 0}));
  EXPECT_LT(glm::determinant(instance().world), 0);
  EXPECT_GT(glm::determinant(glm::mat3(instance().pose.joints[1])), 0);
}

TEST_F(Poses, FollowAJointThatIsMovedOutAndKeepOneThatIsDestroyed) {
  graph.edit(root).transform.position = {0, 0, 5};
  graph.set_parent(nodes[1], {});
  EXPECT_TRUE(near(hand(), {1, 2, 0}));
  graph.destroy(graph.edit(nodes[1]));
  graph.edit(root).transform.position = {0, 0, 6};
  EXPECT_TRUE(near(hand(), {1, 2, 1}));
}

TEST_F(Poses, FitAMeshThatChangesUnderThem) {
  graph.refresh();
  const std::array<glm::u16vec4, 3> beyond{{{0, 0, 0, 0}, {0, 0, 0, 0}, {40, 0, 0, 0}}};
  const std::array<MorphTarget, 3> targets{arm_targets[0], arm_targets[0], arm_targets[0]};
  MeshDesc grown = arm_mesh;
  grown.joints = beyond;
  grown.morph_targets = targets;
  store.update_mesh(mesh, grown);
  EXPECT_EQ(instance().pose.joints.size(), 41U);
  EXPECT_THAT(instance().pose.morph_weights, testing::ElementsAre(1, 0, 0));
  EXPECT_TRUE(near(hand(), {3, 0, 0}));

  store.update_mesh(mesh, {.positions = arm_positions});
  EXPECT_TRUE(instance().pose.empty());
  EXPECT_EQ(instance().world[3].x, 50);
}

TEST_F(Poses, EndWithTheirPlacement) {
  graph.set_parent(nodes[2], {});
  EXPECT_FALSE(instance().pose.empty());
  graph.destroy(graph.edit(root));
  EXPECT_TRUE(instance().pose.empty());
  EXPECT_TRUE(instance().visible);
}

TEST_F(Poses, InheritWhatANodeAboveOptsOutOf) {
  graph.edit(root).shadows = {.casts = false};
  EXPECT_FALSE(instance().shadows.casts);
  EXPECT_TRUE(instance().shadows.receives);
}

TEST(PoseBounds, HoldEveryVertexOfRandomPoses) {
  Random random(3);
  const auto point = [&random] {
    return glm::vec3{random.between(-2, 2), random.between(-2, 2), random.between(-2, 2)};
  };
  for (int trial = 0; trial < 100; ++trial) {
    std::array<glm::vec3, 6> positions{};
    std::array<glm::vec3, 6> offsets{};
    std::array<glm::u16vec4, 12> joints{};
    std::array<glm::vec4, 12> weights{};
    std::ranges::generate(positions, point);
    std::ranges::generate(offsets, point);
    std::ranges::generate(joints, [&] { return glm::u16vec4(glm::abs(point()) * 9.0F, 0); });
    std::ranges::generate(weights, [&] { return glm::vec4(point(), 0); });
    const std::array<MorphTarget, 2> targets{{{.positions = offsets}, {.positions = positions}}};
    MeshResource mesh;
    mesh.assign(
        {.positions = positions, .joints = joints, .weights = weights, .morph_targets = targets});
    Pose pose{.joints = {}, .morph_weights = {point().x, point().y}, .bounds = {}};
    while (pose.joints.size() < mesh.joint_count) {
      pose.joints.emplace_back(point(), point(), point(), point());
    }
    const Bounds box = posed_bounds(pose, mesh);
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
      const glm::vec3 bent = bent_vertex(mesh, pose, vertex);
      ASSERT_TRUE(near(glm::clamp(bent, box.min, box.max), bent, 1e-4F));
    }
  }
}

class ModelInAScene : public testing::Test {
 protected:
  Engine engine;
  Scene scene{engine};
  Mesh square = test::make_square(engine);
};

TEST_F(ModelInAScene, GivesOneIdToEachNodeAndCanGiveOneToAll) {
  const Node placed = scene.add(engine.create(
      ModelDesc{.nodes = {{.name = "a", .parts = {{square}, {square}}}, {.name = "b"}}}));
  const Node hat = scene.add({.parent = scene.find(placed, "a")});
  EXPECT_EQ(scene.id(scene.find(placed, "b")), 3U);
  scene.set_id(placed, 70);
  EXPECT_EQ(scene.id(scene.find(placed, "a")), 70U);
  EXPECT_EQ(scene.id(scene.find(placed, "b")), 70U);
  EXPECT_EQ(scene.id(hat), 4U);
  EXPECT_FALSE(scene.find(placed, "c"));
}

TEST_F(ModelInAScene, TreatsTheSeveralPartsOfANodeAsOne) {
  const Node placed =
      scene.add(engine.create(ModelDesc{.nodes = {{.name = "a", .parts = {{square}, {square}}}}}));
  int calls = 0;
  scene.set_draw_callback(scene.find(placed, "a"), [&](DrawParameters& /*unused*/) { ++calls; });
  engine.render_image(scene, {.camera = Camera::framing(scene.bounds())}, {8, 8});
  EXPECT_EQ(calls, 2);
  scene.set_mesh(scene.find(placed, "a"), {});
  EXPECT_TRUE(scene.bounds().empty());
}

TEST_F(ModelInAScene, HasCamerasThatFollowItsNodes) {
  const Transform turned{{1, 0, 0}, rotation_about({0, 1, 0}, pi / 2), glm::vec3(3)};
  const Camera lens{.position = {0, 0, 1}, .view_angle = 0.5F};
  const Node placed =
      scene.add(engine.create(ModelDesc{.nodes = {{.transform = turned, .camera = lens}}}));
  scene.set_transform(placed, {.position = {0, 2, 0}});
  const std::vector<Camera> cameras = scene.cameras(placed);
  ASSERT_EQ(cameras.size(), 1U);
  EXPECT_TRUE(near(cameras[0].position, {4, 2, 0}));
  EXPECT_TRUE(near(cameras[0].rotation * glm::vec3(0, 0, -1), {-1, 0, 0}));
  EXPECT_EQ(cameras[0].view_angle, 0.5F);
}

TEST_F(ModelInAScene, ThatDoesNotFitLeavesNothingBehind) {
  ModelDesc desc{.nodes = {{.parts = {{square}}}}};
  desc.nodes.resize(max_lights + 2, {.light = Light{}});
  const Model model = engine.create(desc);
  EXPECT_TRUE(fails_with(ErrorKind::limit, "lights", [&] { scene.add(model); }));
  EXPECT_TRUE(scene.bounds().empty());
  EXPECT_EQ(scene.id(scene.add(Light{})), 1U);
}

TEST_F(ModelInAScene, PlaysOnWhenItsModelOrAJointIsGone) {
  const Mesh mesh = engine.create(arm_mesh);
  const Model model = engine.create(arm_model(mesh));
  const Node placed = scene.add(model);
  engine.destroy(model);
  scene.play(placed, "raise", {.loop = false});
  scene.advance(1);
  EXPECT_NEAR(scene.bounds().max.y, 2, 1e-5F);
  scene.destroy(scene.find(placed, "shoulder"));
  scene.seek(placed, 0);
  EXPECT_NEAR(scene.bounds().max.y, 1, 1e-5F);
  engine.destroy(mesh);
  scene.advance(0.5);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "cannot draw node", [&] {
    engine.render_image(scene, {}, {8, 8});
  }));
}

TEST_F(ModelInAScene, ComesOnlyFromADescriptionThatMakesSense) {
  const Mesh mesh = engine.create(arm_mesh);
  const auto refuses = [&](std::string_view words, const std::function<void(ModelDesc&)>& spoil) {
    ModelDesc desc = arm_model(mesh);
    spoil(desc);
    return fails_with(ErrorKind::invalid_argument, words, [&] { engine.create(desc); });
  };
  const auto turn = [](ModelDesc& desc) -> Channel& { return desc.clips[0].channels[0]; };
  EXPECT_TRUE(refuses("node 1: its parent", [](ModelDesc& desc) { desc.nodes[1].parent = 1; }));
  EXPECT_TRUE(refuses("names skin 1", [](ModelDesc& desc) { desc.nodes[2].skin = 1; }));
  EXPECT_TRUE(refuses("names node 3", [](ModelDesc& desc) { desc.skins[0].joints[0] = 3; }));
  EXPECT_TRUE(refuses("inverse bind", [](ModelDesc& desc) { desc.skins[0].joints.pop_back(); }));
  EXPECT_TRUE(refuses("uses joint 1", [](ModelDesc& desc) { desc.skins[0] = {}; }));
  EXPECT_TRUE(refuses("transform", [](ModelDesc& desc) { desc.nodes[0].transform.rotation *= 0; }));
  EXPECT_TRUE(refuses("clip 0: channel 0", [&](ModelDesc& desc) { turn(desc).node = 9; }));
  EXPECT_TRUE(refuses("no keys", [&](ModelDesc& desc) { turn(desc).times = {}; }));
  EXPECT_TRUE(refuses("not fall", [&](ModelDesc& desc) { turn(desc).times = {1, 0}; }));
  EXPECT_TRUE(refuses("7 numbers", [&](ModelDesc& desc) { turn(desc).values.pop_back(); }));
  EXPECT_TRUE(refuses("finite", [&](ModelDesc& desc) { turn(desc).values[0] = infinity; }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "node 0",
                         [&] { engine.create(ModelDesc{.nodes = {{.parts = {ModelPart{}}}}}); }));
}

}  // namespace
}  // namespace daedal
