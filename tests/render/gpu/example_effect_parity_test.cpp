// The effects in examples/effects, and materials with passes, look the same on every back end.
#include <filesystem>

#include "render/gpu/parity.hpp"

namespace daedal::test {
namespace {

constexpr double decibels_for_effects = 35;

Effect example_effect(Stage& stage, const std::string& name) {
  return stage.engine.load_effect(std::filesystem::path(DAEDAL_EXAMPLE_EFFECTS) / (name + ".glsl"));
}

class ExampleEffect : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Named, ExampleEffect,
                         testing::Values("triplanar", "dissolve", "lava", "hologram"),
                         [](const auto& named) { return named.param; });

TEST_P(ExampleEffect, LooksTheSameOnEveryBackEnd) {
  const auto build = [](Stage& stage) {
    add_sun(stage, pi, true);
    const Effect effect = example_effect(stage, GetParam());
    stage.engine.set_parameter(effect, "subject_size", 5);
    if (GetParam() == "triplanar") {
      stage.engine.set_parameter(effect, "side_map", stage.engine.create(bumps(64)));
    }
    stage.add(sphere().desc(), {.effect = effect});
    stage.add(rectangle().desc(), {.specular = 0}, floor_of_radius(2));
    stage.scene.set_time(0.3);
  };
  expect_parity(build, {.least_agreement = decibels_for_effects});
}

TEST(PassParity, OfAnXRayAGlowAndATint) {
  for (const int samples : {1, 4}) {
    const auto build = [samples](Stage& stage) {
      add_sun(stage);
      const Effect hologram = example_effect(stage, "hologram");
      const std::array passes{
          MaterialPass{.effect = hologram,
                       .blend = Blend::add,
                       .depth_test = DepthTest::hidden,
                       .writes_depth = false},
          MaterialPass{.blend = Blend::alpha, .cull = Cull::front},
          MaterialPass{.blend = Blend::multiply, .unlit = true},
          MaterialPass{.effect = hologram, .blend = Blend::add, .writes_depth = false}};
      stage.add(sphere().desc(), {.base_color = {1, 0.5F, 0.2F, 0.7F}, .passes = passes});
      stage.add(rectangle().desc(), unlit({0.2F, 0.3F, 0.1F, 1}), at(-0.3F, 0.2F, 1.2F, 0.5F));
      stage.view.samples = samples;
      stage.view.transparent = samples == 1;
    };
    expect_parity(build,
                  {.name = std::to_string(samples), .least_agreement = decibels_for_effects});
  }
}

}  // namespace
}  // namespace daedal::test
