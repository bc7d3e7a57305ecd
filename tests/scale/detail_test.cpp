// Levels of detail.
#include <daedal/comparison.hpp>

#include "scale/pictures.hpp"

namespace daedal {
namespace {

class Detail : public testing::TestWithParam<Backend>, protected test::Stage {
 protected:
  Detail() : Stage(GetParam()) {
    scene.add(Light{.direction = {-1, -1, -1}});
    ball.levels_of_detail = true;
  }

  test::Pictures draw_from(float distance, float detail_error) {
    view = {.camera = {.position = {0, 0, distance}}, .detail_error = detail_error};
    const BatchView one{&scene, view};
    return test::draw_each(engine, {&one, 1}, {96, 96});
  }

  // In the picture and in its ground truth.
  static constexpr std::uint64_t triangles = std::uint64_t{2} * 2 * 64 * 64;
  test::Shape shape = test::sphere(64);
  MeshDesc ball = shape.desc();
};

INSTANTIATE_TEST_SUITE_P(On, Detail, testing::ValuesIn(test::all_backends()), test::backend_name);

TEST_P(Detail, FallsWithDistanceWhileTheOutlineStaysWithinAPixel) {
  add(ball, {.specular = 0});
  std::uint64_t before = triangles + 1;
  for (const float distance : {1.8F, 3.0F, 12.0F}) {
    const test::Pictures whole = draw_from(distance, 0);
    const test::Pictures coarse = draw_from(distance, 1);
    EXPECT_EQ(whole.stats.triangles, triangles);
    EXPECT_LT(coarse.stats.triangles, before);
    before = coarse.stats.triangles;
    const float radius = 48 / std::tan(pi / 6) / std::sqrt(distance * distance - 1);
    for (int pixel = 0; pixel < 96 * 96; ++pixel) {
      const float from_middle = glm::length(glm::vec2(pixel % 96, pixel / 96) - 47.5F);
      if (std::abs(from_middle - radius) < 1) continue;
      ASSERT_EQ(coarse.truth.ids[pixel] != 0, from_middle < radius) << distance;
    }
  }
  EXPECT_LT(before, triangles / 8);
}

TEST_P(Detail, KeepsGroupsAndMorphsAndFollowsScaleUpdatesAndNewDevices) {
  constexpr std::uint32_t half = 3 * 64 * 64;
  const std::array groups{MeshGroup{0, half, 0}, MeshGroup{half, half, 1}};
  const std::vector<glm::vec3> sideways(shape.positions.size(), {4, 0, 0});
  const MorphTarget morph{.positions = sideways};
  ball.groups = groups;
  ball.morph_targets = {&morph, 1};
  const Mesh mesh = engine.create(ball);
  ModelDesc model;
  model.nodes.emplace_back().parts = {{.mesh = mesh}};
  model.nodes[0].morph_weights = {1};
  const Node node = scene.add(engine.create(model));

  const test::Pictures far = draw_from(14, 1);
  EXPECT_LT(far.stats.triangles, triangles / 4);
  EXPECT_GT(psnr(far.colors, draw_from(14, 0).colors), 32);
  EXPECT_NE(far.truth.ids[48 * 96 + 72], 0U);
  scene.set_transform(node, {.scale = glm::vec3(10)});
  EXPECT_EQ(draw_from(140, 1).stats.triangles, far.stats.triangles);
  engine.set_backend(Backend::native);
  EXPECT_TRUE(test::are_alike(draw_from(140, 1), [&] {
    engine.set_backend(GetParam());
    return draw_from(140, 1);
  }()));
  ball.levels_of_detail = false;
  engine.update(mesh, ball);
  EXPECT_EQ(draw_from(140, 1).stats.triangles, triangles);
}

TEST(MeshDetail, AFlatMeshKeepsItsPaintWhereThatShows) {
  constexpr std::uint32_t side = 33;
  std::vector<glm::vec3> positions;
  std::vector<glm::vec4> colors;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t i = 0; i < side * side; ++i) {
    const glm::uvec2 place(i % side, i / side);
    positions.emplace_back(glm::vec2(place) / 16.0F - 1.0F, 0);
    colors.emplace_back(place / 4U % 2U, 0, 1);
    if (place.x == side - 1 || place.y == side - 1) continue;
    indices.insert(indices.end(), {i, i + 1, i + side, i + 1, i + side + 1, i + side});
  }
  test::Stage stage(Backend::native);
  stage.add(
      {.positions = positions, .colors = colors, .indices = indices, .levels_of_detail = true},
      test::unlit(glm::vec4(1.0F)));
  const Image simplified = stage.render({128, 128});
  stage.view.detail_error = 0;
  EXPECT_EQ(simplified, stage.render({128, 128}));
}

TEST(ModelDetail, IsAnOptionOfLoading) {
  test::Stage stage(Backend::native);
  const test::TemporaryFolder folder;
  ModelDesc model;
  model.nodes.emplace_back().parts = {{.mesh = stage.engine.create(test::sphere(32).desc())}};
  stage.engine.resources().save(stage.engine.create(model), folder / "ball.glb");
  const Target target = stage.engine.create(TargetDesc{.size = {16, 16}});
  const auto triangles_drawn = [&](bool levels_of_detail) {
    Scene scene(stage.engine);
    scene.add(stage.engine.load_model(folder / "ball.glb", {.levels_of_detail = levels_of_detail}));
    return stage.engine.render(scene, stage.view, target).triangles;
  };
  EXPECT_LT(4 * triangles_drawn(true), triangles_drawn(false));
}

}  // namespace
}  // namespace daedal
