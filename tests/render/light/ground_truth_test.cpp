// Depth, ids and normals.
#include "render/light/on_paper.hpp"

namespace daedal::test {
namespace {

class Truth : public OnPaper {
 protected:
  static constexpr int side = 16;
  static constexpr int middle = side * side / 2 + side / 2;

  const GroundTruth& render_truth() {
    engine.render(scene, view, target);
    return engine.read_ground_truth(target);
  }

  Target target =
      engine.create(TargetDesc{.size = {side, side}, .depth = true, .ids = true, .normals = true});
};
INSTANTIATE_TEST_SUITE_P(On, Truth, each_backend(), backend_name);

TEST_P(Truth, OfASlopeIsExactInBothProjectionsAndFarFromTheOrigin) {
  const Node slope = add(rectangle({-20, -20}, {20, 20}).desc(), unlit({1, 1, 1, 1}));
  scene.set_id(slope, 0xFEDC'BA98);
  const glm::quat tilt = rotation_about({1, 2, 0}, 0.5F);
  const glm::vec3 normal = tilt * glm::vec3(0, 0, 1);
  view.samples = 4;
  for (int trial = 0; trial < 4; ++trial) {
    const bool orthographic = trial % 2 == 1;
    const glm::vec3 centre = trial < 2 ? glm::vec3(0) : glm::vec3(1e6F, -2e6F, 5e5F);
    scene.set_transform(slope, {centre, tilt});
    view.camera = {.position = centre + glm::vec3(0, 0, 4.5F),
                   .view_angle = pi / 2,
                   .orthographic_height = orthographic ? 2.0F : 0.0F};
    const GroundTruth& truth = render_truth();
    for (int i = 0; i < side * side; ++i) {
      const glm::vec2 place = (glm::vec2(i % side, i / side) - 7.5F) / glm::vec2(8, -8);
      const float rise = glm::dot(glm::vec2(normal), place) / normal.z;
      const float depth = orthographic ? 4.5F + rise : 4.5F / (1 - rise);
      ASSERT_NEAR(truth.depth[i], depth, depth * 2e-4F) << "trial " << trial << ", pixel " << i;
      ASSERT_EQ(truth.ids[i], 0xFEDC'BA98);
      ASSERT_TRUE(near(truth.normals[i], normal, 1e-4F));
    }
  }
}

TEST_P(Truth, IsTheSameWhereAModelItselfLiesFarFromItsOrigin) {
  const auto depths_at = [this](const glm::vec3& place, bool skinned) {
    std::vector<glm::vec3> corners{{-2, -2, 0}, {2, -1, 1}, {0, 2, -1}};
    for (glm::vec3& corner : corners) corner += skinned ? glm::vec3(0) : place;
    const std::vector<glm::u16vec4> joints(skinned ? 3 : 0, {0, 0, 0, 0});
    const std::vector<glm::vec4> weights(joints.size(), {1, 0, 0, 0});
    const Mesh mesh =
        engine.create(MeshDesc{.positions = corners, .joints = joints, .weights = weights});
    const ModelNode joint{.parent = 0, .transform = {.rotation = rotation_about({1, 1, 1}, 0.4F)}};
    const Node node = scene.add(engine.create(
        ModelDesc{.nodes = {{.transform = {place}}, joint, {.parts = {{mesh}}, .skin = 0}},
                  .skins = {{.joints = {1}, .inverse_bind_matrices = {glm::mat4(1)}}}}));
    view.camera = {.position = place + glm::vec3(0, 0, 4.5F)};
    std::vector<float> depths = render_truth().depth;
    scene.destroy(node);
    return depths;
  };
  for (const bool skinned : {false, true}) {
    const std::vector<float> at_home = depths_at({0, 0, 0}, skinned);
    EXPECT_GT(at_home[middle], 4);
    EXPECT_THAT(depths_at({5e5F, 100, 4e6F}, skinned),
                testing::Pointwise(testing::FloatNear(1e-4F), at_home));
  }
}

TEST_P(Truth, IsZeroWhereNothingIsAndNeverBlendedAtAnEdge) {
  scene.set_environment({.skybox = engine.create_skybox(Image({8, 4}))});
  // The edge covers a pixel's first sample and not its centre.
  add(rectangle({-1, -1}, {0.04F, 1}).desc(), {});
  view.samples = 4;
  const GroundTruth& truth = render_truth();
  EXPECT_NEAR(truth.depth[middle - 1], 5, 1e-4);
  EXPECT_EQ(truth.ids[middle - 1], 1U);
  EXPECT_EQ(truth.depth[middle], 0);
  EXPECT_EQ(truth.ids[middle], 0U);
  EXPECT_TRUE(near(truth.normals[middle], {0, 0, 0}, 0));
}

TEST_P(Truth, NormalsFaceTheCameraAndIgnoreNormalMaps) {
  const Texture map = engine.create(bumps(16), {.color_space = ColorSpace::linear});
  add(rectangle({-2, -2}, {2, 2}).desc(), {.normal_texture = map, .double_sided = true},
      {.rotation = rotation_about({0, 1, 0}, pi * 0.75F)});
  EXPECT_TRUE(near(render_truth().normals[middle], glm::normalize(glm::vec3(-1, 0, 1)), 1e-4F));
}

TEST_P(Truth, GlassCountsAndBlendedThingsDoFromHalfAlpha) {
  const Node glass = add(rectangle().desc(), {.transmission = 1});
  const Node veil =
      add(rectangle().desc(), {.base_color = {1, 1, 1, 0.6F}, .alpha_mode = AlphaMode::blend},
          {.position = {0, 0, 1}});
  EXPECT_EQ(render_truth().ids[middle], scene.id(veil));
  scene.set_draw_callback(veil, [](DrawParameters& parameters) { parameters.tint.a = 0.7F; });
  EXPECT_EQ(render_truth().ids[middle], scene.id(glass));
}

TEST_P(Truth, HasThePartsAndTheSizeThatItsTargetAsksFor) {
  add(rectangle().desc(), unlit({1, 0, 0, 1}));
  engine.render(scene, view, target);
  engine.update(target, {.size = {side, side}, .ids = true});
  EXPECT_EQ(engine.read(target).at(3, 3), (Pixel{255, 0, 0}));
  EXPECT_THAT(render_truth().ids, testing::Each(1U));
  EXPECT_TRUE(render_truth().depth.empty() && render_truth().normals.empty());

  engine.update(target, {.size = {3, 3}, .depth = true});
  EXPECT_THAT(engine.read_ground_truth(target).depth, testing::Each(0.0F));
  EXPECT_THAT(render_truth().depth, testing::SizeIs(9));
  EXPECT_THAT(render_truth().depth, testing::Each(testing::FloatNear(5, 1e-4F)));
}

TEST_P(Truth, OutlastsDisabling) {
  add(rectangle().desc(), {});
  engine.render(scene, view, target);
  engine.resources().disable();
  EXPECT_EQ(engine.read_ground_truth(target).ids[middle], 1U);
}

}  // namespace
}  // namespace daedal::test
