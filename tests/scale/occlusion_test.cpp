// Occlusion culling leaves out what is hidden, and nothing else.
#include "scale/pictures.hpp"

namespace daedal {
namespace {

class Occlusion : public testing::TestWithParam<Backend>, protected test::Stage {
 protected:
  Occlusion() : Stage(GetParam()) { view.camera = {}; }

  // Returns how many nodes it left out.
  std::uint64_t expect_same_pictures(Size size = {100, 75}) {
    BatchView both{&scene, view};
    const test::Pictures plain = test::draw_each(engine, {&both, 1}, size);
    both.view.occlusion_culling = true;
    const test::Pictures culled = test::draw_each(engine, {&both, 1}, size);
    EXPECT_TRUE(test::are_same(culled, plain));
    EXPECT_EQ(culled.stats.objects_drawn + culled.stats.objects_culled,
              plain.stats.objects_drawn + plain.stats.objects_culled);
    return plain.stats.objects_drawn - culled.stats.objects_drawn;
  }

  Node add_square(const MaterialDesc& material, const glm::vec3& place, float scale) {
    return scene.add({.mesh = square,
                      .material = engine.create(material),
                      .transform = {.position = place, .scale = glm::vec3(scale)}});
  }

  // Walls of every kind at every angle, and small things among them.
  void fill_at_random(Random& random, Node parent) {
    const Texture noise = engine.create(test::noise({4, 4}));
    const std::array<glm::vec3, 3> strokes{{{-1, 0, 0}, {1, 1, 1}, {0, -1, -1}}};
    const std::array meshes{
        square, test::make_ball(engine, 4),
        engine.create(MeshDesc{.positions = strokes, .topology = Topology::line_strip})};
    const std::array materials{
        engine.create(MaterialDesc{
            .base_color_texture = noise, .unlit = GetParam() != Backend::native, .specular = 0}),
        engine.create(MaterialDesc{.unlit = true, .double_sided = true}),
        engine.create(MaterialDesc{
            .base_color_texture = noise, .unlit = true, .alpha_mode = AlphaMode::cutout}),
        engine.create(MaterialDesc{
            .base_color = {1, 0, 0, 0.6F}, .unlit = true, .alpha_mode = AlphaMode::blend})};
    for (int i = 0; i < 220; ++i) {
      const bool is_wall = i < 20;
      const glm::vec3 place = test::point_within(random, {10, 7, 10}) * (is_wall ? 0.5F : 1);
      const glm::quat turn =
          heading_and_pitch(random.between(-pi, pi), random.between(-0.5F, 0.5F));
      glm::vec3 scale(is_wall ? random.between(1, 5) : random.between(0.03F, 0.5F));
      if (random.below(4) == 0) scale.x = -scale.x;
      scene.add({.mesh = meshes.at(is_wall ? 0 : random.below(3)),
                 .material = materials.at(random.below(4)),
                 .transform = {place, turn, scale},
                 .parent = parent});
    }
  }

  Mesh square = test::make_square(engine);
  MaterialDesc white = test::unlit({1, 1, 1, 1});
  MaterialDesc red = test::unlit({1, 0, 0, 1});
};

INSTANTIATE_TEST_SUITE_P(On, Occlusion, testing::ValuesIn(test::all_backends()),
                         test::backend_name);

TEST_P(Occlusion, ChangesNoPixelOfRandomScenes) {
  const bool is_native = GetParam() == Backend::native;
  scene.add(Light{.direction = {-1, -2, -1}, .casts_shadows = is_native});
  view.shadow_map_side = 64;
  std::uint64_t hidden = 0;
  const std::uint64_t scenes = is_native ? 30 : 1;
  for (std::uint64_t seed = 0; seed < scenes; ++seed) {
    Random random(seed);
    const glm::vec3 middle(seed % 3 == 2 ? 50'000.0F : 0.0F);
    const Node all = scene.add(NodeDesc{.transform = {.position = middle}});
    fill_at_random(random, all);
    for (int shot = 0; shot < 6; ++shot) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", shot " << shot);
      view.camera = Camera::looking_at(middle + test::point_within(random, {8, 2, 8}), middle);
      view.camera.shift.x = random.between(-0.3F, 0.3F);
      view.camera.orthographic_height = shot == 5 ? 8 : 0;
      view.samples = shot == 4 && is_native ? 4 : 1;
      hidden += expect_same_pictures({int(60 + random.below(90)), int(50 + random.below(50))});
    }
    scene.destroy(all);
  }
  EXPECT_GT(hidden, scenes * 6 * 10);
}

TEST_P(Occlusion, SeesThroughACrackNarrowerThanAPixel) {
  view.camera = {.orthographic_height = 64};
  add_square(white, {-40, 0, -1}, 40);
  const Node right = add_square(white, {40, 0, -1}, 40);
  add_square(red, {0.5F, 0, -9}, 2);
  EXPECT_EQ(expect_same_pictures({64, 64}), 1U) << "two walls hide what neither does alone";

  const auto open_at = [&](float x) {
    scene.set_transform(right, {.position = {40 + x + 0.05F, 0, -1}, .scale = glm::vec3(40)});
    return add_square(white, {x - 0.05F - 40, 0, -1}, 40);
  };
  const Node strip = open_at(0.5F);
  EXPECT_EQ(expect_same_pictures({64, 64}), 0U);
  EXPECT_EQ(render({64, 64}).at(32, 32), (Pixel{255, 0, 0}));

  scene.destroy(strip);
  open_at(0.875F);  // Over one of four samples, and no centre.
  EXPECT_EQ(expect_same_pictures({64, 64}), 1U);
  view.samples = 4;
  EXPECT_EQ(expect_same_pictures({64, 64}), 0U);
}

TEST_P(Occlusion, GlassAndCulledFacesHideNothing) {
  add_square(red, {0, 0, -9}, 1);
  add_square({.roughness = 0, .transmission = 1}, {0, 0, -2}, 5);
  scene.set_transform(add_square(white, {}, 1),
                      {{0, 0, -3}, heading_and_pitch(pi, 0), glm::vec3(9)});
  EXPECT_EQ(expect_same_pictures(), 0U);
}

TEST_P(Occlusion, KeepsWhatShowsThroughWalls) {
  add_square(white, {0, 0, -2}, 5);
  add_square({.base_color = {0, 1, 0, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend},
             {0, 0, -6}, 1);
  std::array ghost{
      MaterialPass{.depth_test = DepthTest::hidden, .writes_depth = false, .unlit = true}};
  red.passes = ghost;
  add_square(red, {0, 0, -9}, 2);
  EXPECT_EQ(expect_same_pictures(), 1U);
  EXPECT_EQ(render().at(4, 4), (Pixel{255, 0, 0}));

  ghost[0].writes_depth = true;  // Now the green one is in front of the depth that is held.
  add_square(red, {0, 0, -8}, 2);
  EXPECT_EQ(expect_same_pictures(), 0U);
}

TEST_P(Occlusion, WhatIsHiddenStillCastsItsShadow) {
  const Node wall = add_square(white, {-5, 0, -2}, 5);
  scene.set_shadows(wall, {.casts = false});
  add_square({.specular = 0}, {0, 0, -9}, 9);
  add_square(red, {-3, 0, -6}, 0.7F);
  scene.add(Light{.direction = {5, 0, -3}, .casts_shadows = true});
  view.shadow_map_side = 128;
  EXPECT_EQ(expect_same_pictures(), 1U);
  const Image picture = render({100, 75});
  EXPECT_LT(picture.at(64, 37).g + 20, picture.at(90, 37).g);
}

}  // namespace
}  // namespace daedal
