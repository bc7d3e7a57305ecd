// A view's options and a target's ground truth, from `native` and from each GPU back end.
#include <array>
#include <cmath>

#include "render/gpu/parity.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

void add_solid_blended_and_glass(Stage& stage) {
  add_sun(stage);
  stage.add(sphere(12).desc(), {.base_color = {1, 0.7F, 0.2F, 1}}, at(-0.3F, 0, -1, 0.9F));
  stage.add(sphere(12).desc(), {.base_color = {0.2F, 1, 1, 0.6F}, .alpha_mode = AlphaMode::blend},
            at(-0.8F, 0, 0.5F, 0.7F));
  stage.add(
      sphere(12).desc(),
      {.base_color = {1, 0.5F, 0.6F, 1}, .roughness = 0.3F, .transmission = 0.9F, .thickness = 1},
      at(0.7F, 0, 0.5F, 0.7F));
}

TEST(ViewParity, FourSamplesOfSolidBlendedAndGlassThingsBeforeASky) {
  expect_parity([](Stage& stage) {
    add_solid_blended_and_glass(stage);
    stage.scene.set_environment({.skybox = stage.engine.create_skybox(noise({48, 8}))});
    stage.view.samples = 4;
  });
}

TEST(ViewParity, FourSamplesOfACutOutAndOfPoints) {
  expect_parity([](Stage& stage) {
    stage.view.samples = 4;
    const Shape shape = sphere();
    stage.add(shape.desc(), {.base_color_texture = stage.engine.create(noise({8, 8})),
                             .unlit = true,
                             .alpha_mode = AlphaMode::cutout});
    stage.add({.positions = shape.positions, .topology = Topology::points}, {}, at(0, 0, 0, 1.3F));
  });
}

TEST(ViewParity, ATransparentBackgroundWithOneAndFourSamples) {
  for (const int samples : {1, 4}) {
    const auto build = [&](Stage& stage) {
      add_solid_blended_and_glass(stage);
      stage.view.transparent = true;
      stage.view.samples = samples;
    };
    expect_parity(build, {std::to_string(samples)});
  }
}

TEST(ViewParity, AnisotropicFilteringOfAFloor) {
  for (const int anisotropy : {3, 16}) {
    const auto build = [&](Stage& stage) {
      stage.view.anisotropy = anisotropy;
      stage.view.camera = Camera::looking_at({0.7F, -0.6F, 2.9F}, {0, -1.2F, 0});
      stage.add(rectangle({-1, -1}, {1, 1}, {0, 0}, {8, 8}).desc(),
                {.base_color_texture = stage.engine.create(noise({64, 32})), .unlit = true},
                floor_of_radius(20));
    };
    expect_parity(build, {std::to_string(anisotropy)});
  }
}

using GpuViews = testing::TestWithParam<Backend>;
INSTANTIATE_TEST_SUITE_P(On, GpuViews, testing::ValuesIn(gpu_backends()), backend_name);

// A mirrored or shifted pattern would still agree well on a whole picture.
TEST_P(GpuViews, SamplesLieWhereTheSnapshotSaysAndAreResolvedInLinearLight) {
  Stage stage(GetParam());
  stage.view.samples = 4;
  const std::array<glm::vec2, 4> rightwards_and_up{{{-2, 6}, {6, 2}, {-6, -2}, {2, -6}}};
  const std::array<glm::vec4, 4> colors{{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}}};
  for (std::size_t sample = 0; sample < colors.size(); ++sample) {
    const glm::vec2 place = rightwards_and_up.at(sample) / 8.0F;
    stage.add(rectangle(place - 0.05F, place + 0.05F).desc(), unlit(colors.at(sample)));
  }
  const Pixel pixel = stage.render({1, 1}).at(0, 0);
  EXPECT_NEAR(pixel.r, 137, 1);
  EXPECT_NEAR(pixel.g, 137, 1);
  EXPECT_NEAR(pixel.b, 188, 1);
}

TEST_P(GpuViews, OneTargetTakesEveryKindOfViewInTurn) {
  Stage stage(GetParam());
  add_solid_blended_and_glass(stage);
  const Size size{33, 18};
  const Target target = stage.engine.create(TargetDesc{.size = size});
  for (const int kind : {0, 1, 2, 3, 0, 2, 1}) {
    stage.view.samples = kind % 2 == 0 ? 1 : 4;
    stage.view.transparent = kind >= 2;
    stage.engine.render(stage.scene, stage.view, target);
    EXPECT_EQ(stage.engine.read(target), stage.render(size)) << kind;
  }
}

GroundTruth truth_from(Backend backend, const TargetDesc& desc) {
  Stage stage(backend);
  stage.view = {.camera = Camera::looking_at({0.7F, 1.1F, 2.9F}, {0, 0, 0}), .samples = 4};
  stage.add(rectangle().desc(), unlit({1, 1, 1, 1}), floor_of_radius(3));
  const Node holed = stage.add(sphere().desc(),
                               {.base_color_texture = stage.engine.create(noise({8, 8})),
                                .unlit = true,
                                .alpha_mode = AlphaMode::cutout,
                                .double_sided = true},
                               {.scale = {-1, 0.8F, 1}});
  stage.scene.set_id(holed, 0xFEDCBA98);
  const Target target = stage.engine.create(desc);
  stage.engine.render(stage.scene, stage.view, target);
  return stage.engine.read_ground_truth(target);
}

TEST_P(GpuViews, GroundTruthOfAMirroredCutOutOverAFloorAgreesWithNative) {
  const TargetDesc desc{.size = small_picture, .depth = true, .ids = true, .normals = true};
  const GroundTruth native = truth_from(Backend::native, desc);
  const GroundTruth drawn = truth_from(GetParam(), desc);
  ASSERT_THAT(drawn.ids, testing::Contains(0xFEDCBA98));
  ASSERT_EQ(native.ids.size(), drawn.ids.size());
  std::size_t differing = 0;
  for (std::size_t pixel = 0; pixel < native.ids.size(); ++pixel) {
    const bool agrees = native.ids[pixel] == drawn.ids[pixel] &&
                        std::abs(native.depth[pixel] - drawn.depth[pixel]) < 0.002F &&
                        glm::distance(native.normals[pixel], drawn.normals[pixel]) < 0.005F;
    if (!agrees) ++differing;
  }
  EXPECT_LE(differing, native.ids.size() / 1000);

  EXPECT_EQ(truth_from(GetParam(), {.size = small_picture, .ids = true}).ids, drawn.ids);
  EXPECT_EQ(truth_from(GetParam(), {.size = small_picture, .normals = true}).normals,
            drawn.normals);
}

}  // namespace
}  // namespace daedal::test
