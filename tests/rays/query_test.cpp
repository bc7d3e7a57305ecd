// Ray queries, against answers on paper and against the rasteriser's ground truth.
#include "rays/props.hpp"
#include "support/showroom.hpp"

namespace daedal::test {
namespace {

class RayQuery : public testing::Test, public Stage {
 protected:
  RayQuery() : Stage(Backend::native) {}

  [[nodiscard]] float distance_along(const Ray& ray, Node ignored = {}) const {
    const std::optional<Hit> hit = scene.cast(ray, ignored);
    return hit ? hit->distance : -1;
  }

  const Ray ahead{.origin = {0.5F, -0.25F, 5}, .direction = {0, 0, -7}};
};

TEST_F(RayQuery, TheNearestHitHasItsNodeTrianglePointNormalAndDistance) {
  add(rectangle().desc(), {}, {.position = {0, 0, -1}});
  const std::vector<glm::vec3> corners{{-3, 0, 0}, {-2, 0, 0}, {-2, 1, 0},
                                       {0, -1, 0}, {2, -1, 2}, {0, 1, 0}};
  const std::array groups{MeshGroup{0, 3, 0}, MeshGroup{3, 3, 1}};
  const Node slope = add({.positions = corners, .groups = groups}, {});

  const Hit hit = scene.cast(ahead).value();
  EXPECT_EQ(hit.node, slope);
  EXPECT_EQ(hit.triangle, 1U);
  EXPECT_LT(glm::distance(hit.point, {0.5F, -0.25F, 0.5F}), 1e-6F);
  EXPECT_LT(glm::distance(hit.normal, glm::normalize(glm::vec3(-1, 0, 1))), 1e-6F);
  EXPECT_FLOAT_EQ(hit.distance, 4.5F);

  const Hit from_behind = scene.cast({{0.5F, -0.25F, 0}, {0, 0, 1}}).value();
  EXPECT_LT(glm::distance(from_behind.normal, -hit.normal), 1e-6F);
}

TEST_F(RayQuery, ARayEndsAtItsLength) {
  EXPECT_FALSE(scene.blocks(ahead));
  add(rectangle().desc(), {});
  for (const float length : {4.99F, 5.01F}) {
    const Ray ray{ahead.origin, ahead.direction, length};
    EXPECT_EQ(scene.blocks(ray), length > 5);
    EXPECT_EQ(scene.cast(ray).has_value(), length > 5);
  }
}

// A tiny mesh is baked for its first users, and is an instance for those that come after a crowd.
class RayQueryAfterOthers : public RayQuery, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(With, RayQueryAfterOthers, testing::Values(0, 20));

TEST_P(RayQueryAfterOthers, FollowsEveryChangeOfTheScene) {
  const Mesh mesh = engine.create(rectangle().desc());
  for (int other = 0; other < GetParam(); ++other) {
    scene.add({.mesh = mesh, .transform = {.position = {50, 0, 0}}});
  }
  const Node parent = scene.add(NodeDesc{});
  const Node node = scene.add({.mesh = mesh, .parent = parent});
  EXPECT_FLOAT_EQ(distance_along(ahead), 5);
  scene.set_transform(parent, {.position = {0, 0, 2}});
  EXPECT_FLOAT_EQ(distance_along(ahead), 3);
  EXPECT_EQ(distance_along(ahead, parent), -1);
  EXPECT_FALSE(scene.blocks(ahead, node));
  scene.set_visible(parent, false);
  EXPECT_EQ(distance_along(ahead), -1);
  scene.set_visible(parent, true);

  for (const float z : {1.0F, -4.0F, 0.5F}) {
    Shape moved = rectangle();
    for (glm::vec3& position : moved.positions) position.z = z;
    MeshDesc desc = moved.desc();
    desc.dynamic = true;
    engine.update(mesh, desc);
    EXPECT_FLOAT_EQ(distance_along(ahead), 3 - z);
  }
  scene.set_mesh(node, engine.create(box().desc()));
  EXPECT_FLOAT_EQ(distance_along(ahead), 2);
  scene.set_transform(node, {.scale = {1, 1, 0}});
  EXPECT_FLOAT_EQ(distance_along(ahead), 3);
  scene.destroy(parent);
  EXPECT_EQ(distance_along(ahead), -1);
  add(box().desc(), {});
  EXPECT_FLOAT_EQ(distance_along(ahead), 4);
}

TEST_F(RayQuery, ABatchGivesWhatItsRaysDoOneByOne) {
  Random random(5);
  for (int i = 0; i < 20; ++i) add(sphere(6).desc(), {}, {.position = random_point(random, 4)});
  const Node ignored = add(box().desc(), {}, {.scale = glm::vec3(3)});
  std::vector<Ray> rays(193);
  for (Ray& ray : rays) ray = {random_point(random, 5), random_point(random, 1), 6};
  std::vector<std::optional<Hit>> hits(rays.size());
  scene.cast(rays, hits, ignored);
  int count = 0;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    const std::optional<Hit> alone = scene.cast(rays[i], ignored);
    ASSERT_EQ(hits[i].has_value(), alone.has_value()) << i;
    EXPECT_EQ(scene.blocks(rays[i], ignored), alone.has_value());
    if (!alone) continue;
    ++count;
    EXPECT_EQ(hits[i]->node, alone->node);
    EXPECT_NEAR(hits[i]->distance, alone->distance, 1e-4);
  }
  EXPECT_GT(count, 20);
}

TEST_F(RayQuery, PicksWhatTheGroundTruthShowsInEveryPose) {
  fill_showroom(engine, scene);
  const Size size{48, 36};
  const Target target = engine.create(TargetDesc{.size = size, .depth = true, .ids = true});
  for (const float orthographic_height : {0.0F, 6.0F, 0.0F}) {
    scene.advance(0.3);
    const Camera camera{.orthographic_height = orthographic_height, .shift = {0.1F, -0.05F}};
    engine.render(scene, {.camera = camera}, target);
    const GroundTruth& truth = engine.read_ground_truth(target);
    int shown = 0;
    int same = 0;
    for (int i = 0; i < size.width * size.height; ++i) {
      const glm::ivec2 pixel(i % size.width, i / size.width);
      const std::optional<Hit> hit = scene.pick(camera, glm::vec2(pixel) + 0.5F, size);
      if (truth.ids[i] == 0) continue;
      ++shown;
      same += hit && scene.id(hit->node) == truth.ids[i] &&
              std::fabs(-hit->point.z / truth.depth[i] - 1) < 1e-3F;
    }
    EXPECT_GT(shown, 200);
    EXPECT_GT(same, shown * 0.95) << "of " << shown;  // It picks a cut-out's holes too.
  }
}

TEST_F(RayQuery, PickingPassesOnlyTheFacesThatAreCulled) {
  const Node wall = add(rectangle().desc(), {}, {.position = {0, 0, -1}});
  add(rectangle().desc(), {}, facing({0, 0, -1}, {0, 0, 1}));
  EXPECT_EQ(scene.pick(view.camera, {4, 3}, {8, 8}).value().node, wall);
  const Node sheet = add(rectangle().desc(), {.double_sided = true}, facing({0, 0, -1}, {}));
  EXPECT_EQ(scene.pick(view.camera, {4, 3}, {8, 8}).value().node, sheet);
}

TEST_F(RayQuery, NonsenseIsAnError) {
  const auto refuses = [](std::string_view words, const std::function<void()>& action) {
    return fails_with(ErrorKind::invalid_argument, words, action);
  };
  for (const Ray& ray :
       {Ray{.direction = {}}, Ray{.origin = {infinity, 0, 0}}, Ray{.length = -1}}) {
    EXPECT_TRUE(refuses("a ray needs", [&] { static_cast<void>(scene.cast(ray)); }));
  }
  EXPECT_TRUE(refuses("room for 0", [&] { scene.cast({&ahead, 1}, {}); }));
  EXPECT_TRUE(refuses("radius", [&] { static_cast<void>(scene.slide({.radius = 0}, {})); }));
  EXPECT_TRUE(refuses("finite", [&] { static_cast<void>(scene.sweep({}, {infinity, 0, 0})); }));
  add(box().desc(), {});
  EXPECT_FALSE(scene.cast({.origin = {0, 0, 3e38F}}));
}

}  // namespace
}  // namespace daedal::test
