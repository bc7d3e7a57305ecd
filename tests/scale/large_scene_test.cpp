// What goes through the spatial index: queries, changed meshes, and the shadows of large scenes.
#include <algorithm>
#include <daedal/comparison.hpp>

#include "scale/pictures.hpp"

namespace daedal {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class LargeScene : public testing::Test, protected test::Stage {
 protected:
  LargeScene() : Stage(Backend::native) {}

  std::vector<Node> in_box(const Bounds& box) {
    scene.find_in_box(box, found);
    return found;
  }
  FrameStats draw() { return engine.render(scene, view, target); }

  Mesh square = test::make_square(engine);
  Target target = engine.create(TargetDesc{.size = {64, 64}});
  std::vector<Node> found;
};

TEST_F(LargeScene, QueriesAgreeWithEachNodesBoundsAsNodesMoveHideAndGo) {
  Random random(8);
  std::vector<Node> nodes(300);
  for (Node& node : nodes) node = scene.add({.mesh = square});
  std::size_t hits = 0;
  for (int round = 0; round < 20; ++round) {
    for (Node& node : nodes) {
      if (round > 0 && random.below(4) != 0) continue;
      if (random.below(8) == 0) scene.destroy(std::exchange(node, scene.add({.mesh = square})));
      scene.set_visible(node, random.below(8) != 0);
      scene.set_transform(node, {test::point_within(random, glm::vec3(20)),
                                 heading_and_pitch(random.between(0, 6), 0.4F)});
    }
    const glm::vec3 centre = test::point_within(random, glm::vec3(15));
    std::vector<Node> boxed;
    std::vector<Node> near;
    for (const Node node : nodes) {
      const Bounds box = scene.bounds(node);
      if (box.empty()) continue;
      const glm::vec3 gap = glm::abs(glm::clamp(centre, box.min, box.max) - centre);
      if (std::max({gap.x, gap.y, gap.z}) <= 7) boxed.push_back(node);
      if (glm::length(gap) <= 7) near.push_back(node);
    }
    EXPECT_THAT(in_box({centre - 7.0F, centre + 7.0F}), testing::UnorderedElementsAreArray(boxed));
    scene.find_in_sphere(centre, 7, found);
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(near));
    hits += near.size();

    view.camera = Camera::looking_at(centre, {});
    scene.find_in_view(view.camera, {64, 64}, found);
    EXPECT_EQ(found.size(), draw().objects_drawn);
  }
  EXPECT_GT(hits, 100U);
}

TEST_F(LargeScene, AQueryGivesANodeOfSeveralMeshesOnceAndRefusesNonsense) {
  ModelDesc model;
  model.nodes.emplace_back().parts = {{.mesh = square}, {.mesh = square}};
  model.nodes[0].name = "both";
  const Node both = scene.find(scene.add(engine.create(model)), "both");
  EXPECT_THAT(in_box({glm::vec3(-infinity), glm::vec3(infinity)}), ElementsAre(both));
  EXPECT_THAT(in_box({}), IsEmpty());
  scene.find_in_view({.position = {0, 0, -1}}, {4, 3}, found);
  EXPECT_THAT(found, IsEmpty());

  const auto refuses = [](std::string_view words, const std::function<void()>& query) {
    return test::fails_with(ErrorKind::invalid_argument, words, query);
  };
  EXPECT_TRUE(refuses("corners", [&] { in_box({glm::vec3(std::nanf(""))}); }));
  EXPECT_TRUE(refuses("radius", [&] { scene.find_in_sphere({}, -1, found); }));
  EXPECT_TRUE(refuses("camera's", [&] { scene.find_in_view({.near_plane = 0}, {4, 3}, found); }));
  EXPECT_TRUE(refuses("no shape", [&] { scene.find_in_view({}, {4, 0}, found); }));
}

TEST_F(LargeScene, AnUpdatedMeshTakesItsNodesAlongHoweverManyUpdatesFollow) {
  const Mesh other = test::make_square(engine);
  scene.add({.mesh = square});
  scene.set_mesh(scene.add({.mesh = square}), other);
  scene.add({.mesh = square});
  EXPECT_EQ(draw().objects_drawn, 3U);
  engine.update(square, test::rectangle({8, 8}, {9, 9}).desc());
  EXPECT_EQ(in_box({{8, 8, 0}, {9, 9, 0}}).size(), 2U);

  const test::Shape middle = test::rectangle();
  engine.update(square, middle.desc());
  for (int update = 0; update < 5000; ++update) engine.update(other, middle.desc());
  EXPECT_EQ(draw().objects_drawn, 3U);
}

TEST_F(LargeScene, CastersOutOfSightShadeAsInASmallOneAndTheFarOnesCostNothing) {
  const Material matte = engine.create(MaterialDesc{.specular = 0});
  scene.add({.mesh = square, .material = matte});
  for (const float y : {-0.5F, 0.5F}) {  // Behind the camera.
    scene.add({.mesh = square, .transform = {.position = {0, y, 6}, .scale = glm::vec3(0.2F)}});
  }
  const Node lamp = scene.add(Light{});
  const std::array lights{Light{.direction = {0, 0, -1}, .casts_shadows = true},
                          Light{.type = LightType::point,
                                .intensity = 2000,
                                .position = {0, 0, 30},
                                .casts_shadows = true}};
  const auto picture_in = [&](const Light& light) {
    scene.set_light(lamp, light);
    EXPECT_EQ(draw().draws, 1 + 3U);
    return engine.read(target);
  };
  const std::array small{picture_in(lights[0]), picture_in(lights[1])};
  for (int i = 0; i < 2000; ++i) {
    scene.add({.mesh = square, .transform = {.position = {500 + i % 50 * 3, i / 50 * 3, 0}}});
  }
  for (std::size_t light = 0; light < lights.size(); ++light) {
    const Image large = picture_in(lights.at(light));
    EXPECT_GT(psnr(large, small.at(light)), 30) << light;
    EXPECT_LT(large.at(32, 14).g + 40, large.at(5, 14).g) << light;
  }
}

}  // namespace
}  // namespace daedal
