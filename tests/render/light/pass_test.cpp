// Materials with several passes: blending, depth and culling, on every back end.
#include <algorithm>

#include "render/light/on_paper.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

constexpr glm::vec3 behind(0.5F, 0.25F, 0.75F);
constexpr glm::vec4 half_orange(0.8F, 0.4F, 0, 0.5F);
constexpr MaterialPass solid_pass{.unlit = true};
constexpr MaterialPass adding_pass{.blend = Blend::add, .writes_depth = false, .unlit = true};

class Passes : public OnPaper {
 protected:
  Node add_with(std::initializer_list<MaterialPass> passes, const glm::vec4& color,
                const Shape& shape = rectangle(), const Transform& transform = {}) {
    return add(shape.desc(), {.base_color = color, .passes = passes}, transform);
  }
  void add_wall_on_the_left(float z) {
    add(rectangle({-2, -2}, {0, 2}).desc(), unlit({0, 1, 0, 1}), {.position = {0, 0, z}});
  }
  const GroundTruth& truth() {
    const Target target =
        engine.create(TargetDesc{.size = {8, 8}, .depth = true, .ids = true, .normals = true});
    engine.render(scene, view, target);
    return engine.read_ground_truth(target);
  }
};
INSTANTIATE_TEST_SUITE_P(On, Passes, each_backend(), backend_name);

TEST_P(Passes, EachBlendFollowsItsFormula) {
  const glm::vec3 orange(half_orange);
  view.background = behind;
  for (const auto& [blend, expected] : {std::pair{Blend::none, orange},
                                        {Blend::alpha, (orange + behind) / 2.0F},
                                        {Blend::add, orange / 2.0F + behind},
                                        {Blend::multiply, behind * (orange + 1.0F) / 2.0F}}) {
    const Node node =
        add_with({{.blend = blend, .writes_depth = false, .unlit = true}}, half_orange);
    for (const int samples : {1, 4}) {
      view.samples = samples;
      EXPECT_TRUE(near_pixel(render().at(2, 4), pixel_of(expected))) << int(blend) << samples;
    }
    scene.destroy(node);
  }
}

TEST_P(Passes, ApplyInOrderAndStopAtWhite) {
  constexpr MaterialPass tinting{.blend = Blend::multiply, .unlit = true};
  add_with({solid_pass, adding_pass, tinting}, {0.75F, 0.25F, 0, 1});
  EXPECT_TRUE(near_pixel(render().at(2, 4), pixel_of({1 * 0.75F, 0.5F * 0.25F, 0})));
}

TEST_P(Passes, OnATransparentBackgroundAddingShowsAndTintingDoesNot) {
  view.transparent = true;
  add_with({adding_pass}, {1, 0.5F, 0, 0.2F}, rectangle({-1, -1}, {0, 1}));
  add_with({{.blend = Blend::multiply, .unlit = true}}, half_orange, rectangle({0, 0}, {1, 1}));
  add_with({{.writes_depth = false, .unlit = true}}, {1, 0, 0, 0.2F}, rectangle({0, -1}, {1, 0}));
  for (const int samples : {1, 4}) {
    view.samples = samples;
    const Image image = render();
    Pixel glow = pixel_of({1, 0.5F, 0});
    glow.a = 51;
    EXPECT_TRUE(near_pixel(image.at(1, 4), glow, 3)) << samples;
    EXPECT_EQ(image.at(6, 1).a, 0) << samples;
    EXPECT_EQ(image.at(6, 6), red) << samples;
  }
}

TEST_P(Passes, EachDepthTestShowsWhereItShould) {
  add_wall_on_the_left(1);
  for (const DepthTest test : {DepthTest::visible, DepthTest::hidden, DepthTest::always}) {
    const Node node =
        add_with({{.depth_test = test, .writes_depth = false, .unlit = true}}, {1, 0, 0, 1});
    for (const int samples : {1, 4}) {
      view.samples = samples;
      const Image image = render();
      EXPECT_EQ(image.at(1, 4), test == DepthTest::visible ? green : red) << int(test);
      EXPECT_EQ(image.at(6, 4), test == DepthTest::hidden ? black : red) << int(test);
    }
    scene.destroy(node);
  }
}

TEST_P(Passes, NoneShowsBeyondTheFarPlane) {
  view.camera.far_plane = 5;
  const Transform through_the_plane{.rotation = rotation_about({0, 1, 0}, 0.3F)};
  add_with({{.depth_test = DepthTest::always, .unlit = true}}, {1, 0, 0, 1},
           rectangle({-2, -2}, {2, 2}), through_the_plane);
  const Image image = render();
  EXPECT_EQ(image.at(1, 4), red);
  EXPECT_EQ(image.at(6, 4), black);
}

TEST_P(Passes, ABlendedPassThatWritesDepthHidesWhatIsDrawnLater) {
  // Both halves are one draw, the near one first.
  Shape two_sheets = rectangle();
  for (std::size_t i = 0; i < 4; ++i) {
    two_sheets.positions.push_back(two_sheets.positions[i] - glm::vec3(0, 0, 1));
  }
  for (std::size_t i = 0; i < 6; ++i) two_sheets.indices.push_back(two_sheets.indices[i] + 4);
  two_sheets.normals.clear();
  two_sheets.uvs.clear();
  for (const bool writes_depth : {false, true}) {
    const Node node = add_with({{.blend = Blend::add, .writes_depth = writes_depth, .unlit = true}},
                               {0.25F, 0.25F, 0.25F, 1}, two_sheets);
    EXPECT_TRUE(near_pixel(render().at(2, 4), grey_pixel(writes_depth ? 0.25 : 0.5)));
    scene.destroy(node);
  }
}

TEST_P(Passes, NeverFightWithTheirOwnEarlierPasses) {
  constexpr MaterialPass adding_and_writing{.blend = Blend::add, .unlit = true};
  constexpr MaterialPass if_hidden{
      .blend = Blend::add, .depth_test = DepthTest::hidden, .writes_depth = false, .unlit = true};
  constexpr Size size{97, 83};
  const Camera parallel = view.camera;
  Random random(7);
  // From triangles that span tiles to several in a pixel.
  for (const int segments : {3, 8, 24, 120}) {
    const Mesh ball = engine.create(sphere(segments).desc());
    const Node node = scene.add(NodeDesc{});
    const auto picture_with = [&](std::initializer_list<MaterialPass> passes, float grey) {
      const MaterialDesc desc{.base_color = {glm::vec3(grey), 1}, .passes = passes};
      scene.set_mesh(node, ball, std::array{engine.create(desc)});
      return render(size);
    };
    for (int trial = 0; trial < 4; ++trial) {
      view.samples = trial % 2 == 0 ? 1 : 4;
      view.camera = trial < 2 ? parallel : Camera{.position = {0, 0, 40}, .view_angle = 0.05F};
      const glm::vec3 axis(random.between(-1, 1), 1, random.between(-1, 1));
      scene.set_transform(node, {.rotation = rotation_about(axis, random.between(0, 6))});
      const Image expected = picture_with({solid_pass}, 0.75F);
      const Image image =
          picture_with({solid_pass, adding_and_writing, if_hidden, adding_pass}, 0.25F);
      // One sample of four that missed a pass, or got one more, would be off by at least 8.
      const auto alike = [](Pixel one, Pixel other) { return std::abs(one.r - other.r) <= 2; };
      EXPECT_TRUE(std::ranges::equal(image.pixels(), expected.pixels(), alike))
          << segments << " segments, trial " << trial;
    }
    scene.destroy(node);
  }
}

TEST_P(Passes, ALaterOneStaysBehindWhatIsAMillimetreNearer) {
  view.camera = {.position = {0, 0, 2}};
  add_wall_on_the_left(0.001F);
  add_with({solid_pass, adding_pass}, {0.5F, 0, 0, 1});
  const Image image = render();
  EXPECT_EQ(image.at(2, 4), green);
  EXPECT_TRUE(near_pixel(image.at(5, 4), red));
}

TEST_P(Passes, CullingFrontsShowsTheInsideLitFromWithin) {
  scene.add(Light{.intensity = pi / 2, .direction = {0, 0, -1}});
  const std::array inside{MaterialPass{.cull = Cull::front}};
  for (const int segments : {24, 200}) {
    for (const float mirror : {1.0F, -1.0F}) {
      const Node ball = add(sphere(segments).desc(), {.specular = 0, .passes = inside},
                            {.scale = {mirror, 1, 1}});
      EXPECT_TRUE(near_pixel(render({65, 65}).at(32, 32), grey_pixel(0.5), 2)) << segments;
      const GroundTruth& seen = truth();
      EXPECT_NEAR(seen.depth[4 * 8 + 4], 6, 0.05);
      EXPECT_GT(seen.normals[4 * 8 + 4].z, 0.9F);
      scene.destroy(ball);
    }
  }
}

TEST_P(Passes, ACutOutHasItsHolesInEveryPass) {
  Image left_half({2, 1}, white);
  left_half.at(1, 0).a = 0;
  const std::array passes{solid_pass, MaterialPass{.unlit = true}, adding_pass};
  add(rectangle().desc(),
      {.base_color = {0.5F, 0, 0, 1},
       .base_color_texture = engine.create(left_half, {.filter = Filter::nearest}),
       .alpha_mode = AlphaMode::cutout,
       .passes = passes});
  view.background = behind;
  for (const int samples : {1, 4}) {
    view.samples = samples;
    const Image image = render();
    EXPECT_TRUE(near_pixel(image.at(1, 4), red));
    EXPECT_TRUE(near_pixel(image.at(6, 4), pixel_of(behind)));
  }
}

TEST_P(Passes, OnlyOneThatCoversIsGroundTruthOrCastsAShadow) {
  constexpr MaterialPass x_ray{.depth_test = DepthTest::hidden, .writes_depth = false};
  scene.add(Light{.intensity = pi, .direction = {0, -1, -1}, .casts_shadows = true});
  view.shadow_map_side = 64;
  const Node wall = add(rectangle().desc(), matte_white, {.position = {0, 0, -1}});
  add_with({adding_pass, x_ray}, glm::vec4(1), rectangle({-1, 0}, {0, 1}));
  const Node body = add_with({x_ray, solid_pass}, glm::vec4(1), rectangle({0, 0}, {1, 1}));
  const Image image = render();
  EXPECT_TRUE(near_pixel(image.at(1, 6), grey_pixel(std::sqrt(0.5))));
  EXPECT_EQ(image.at(6, 6), black);
  const GroundTruth& seen = truth();
  EXPECT_EQ(seen.ids[8 + 1], scene.id(wall));
  EXPECT_EQ(seen.ids[8 + 6], scene.id(body));
}

}  // namespace
}  // namespace daedal::test
