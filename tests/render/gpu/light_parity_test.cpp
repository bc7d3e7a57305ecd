// Spot lights, light tiles and shadows, drawn by `native` and by each GPU device: they must agree.
#include <array>

#include "render/gpu/parity.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

void add_balls_on_a_floor(Stage& stage, float floor_radius = 3) {
  stage.add(rectangle().desc(), {.roughness = 0.6F}, floor_of_radius(floor_radius));
  stage.add(sphere().desc(), {.roughness = 0.4F}, at(0.4F, -0.4F, 0, 0.6F));
  stage.add(sphere().desc(), {.base_color = {1, 0.4F, 0.2F, 1}}, at(-0.8F, 0.1F, 0.5F, 0.3F));
}

Light spot_from_above(float x, bool casts_shadows) {
  return {.type = LightType::spot,
          .intensity = 15,
          .position = {x, 1.5F, 0.6F},
          .direction = {-x / 2, -2, -0.5F},
          .inner_cone_angle = 0.3F,
          .outer_cone_angle = 0.7F,
          .casts_shadows = casts_shadows};
}

TEST(LightParity, SpotLightsBesideAPointLight) {
  expect_parity([](Stage& stage) {
    add_balls_on_a_floor(stage);
    stage.scene.add(spot_from_above(-1, false));
    stage.scene.add(Light{.type = LightType::point, .position = {1.5F, -0.3F, 0.5F}});
  });
}

TEST(LightParity, SoManyLightsThatEveryWordOfATilesMaskIsUsed) {
  expect_parity([](Stage& stage) {
    add_balls_on_a_floor(stage);
    add_sun(stage, 0.3F);
    Random random(9);
    for (int index = 1; index < max_lights; ++index) {
      const glm::vec3 place = random_vector(random, -1.5F, 1.5F);
      stage.scene.add(Light{.type = index % 3 == 0 ? LightType::spot : LightType::point,
                            .color = random_vector(random, 0, 1),
                            .intensity = 0.15F,
                            .position = {place.x, -0.75F, place.z - 0.5F},
                            .range = 0.6F});
    }
  });
}

// A software driver has the first map's irradiance in its shaders, and a later one's in uniforms.
TEST(LightParity, AnEnvironmentMapThatReplacesAnother) {
  expect_parity([](Stage& stage) {
    add_balls_on_a_floor(stage);
    const std::array<glm::vec3, 2> red{{{1, 0, 0}, {1, 0, 0}}};
    stage.scene.set_environment({.map = stage.engine.create(EnvironmentMapDesc{red, {2, 1}})});
    stage.render();
    add_environment_map(stage);
  });
}

TEST(LightParity, TheSunsCascadesOverAWideFloor) {
  expect_parity([](Stage& stage) {
    add_balls_on_a_floor(stage, 60);
    for (const float z : {-3.0F, -9.0F, -27.0F}) {
      stage.add(sphere().desc(), {}, at(z / 4, -z / 8, z, -z / 6));
    }
    add_sun(stage, pi, true);
  });
}

TEST(LightParity, OneOfFewAndOfManyDirectionalLightsCastsShadows) {
  for (const int others : {1, 5}) {
    const auto build = [&](Stage& stage) {
      add_balls_on_a_floor(stage);
      for (int index = 0; index < others; ++index) stage.scene.add(Light{.intensity = 0.1F});
      add_sun(stage, pi, true);
      stage.scene.add(spot_from_above(1, false));
    };
    expect_parity(build, {std::to_string(others)});
  }
}

TEST(LightParity, ShadowsOfASpotAndAPointLight) {
  expect_parity([](Stage& stage) {
    add_balls_on_a_floor(stage);
    stage.scene.add(spot_from_above(-1, true));
    stage.scene.add(Light{.type = LightType::point,
                          .color = {0.3F, 0.6F, 1},
                          .intensity = 6,
                          .position = {-0.2F, 0.3F, 0.9F},
                          .casts_shadows = true});
  });
}

TEST(LightParity, ACutOutsShadowAndNodesThatOptOut) {
  const auto build = [](Stage& stage) {
    add_sun(stage, pi, true);
    stage.add(rectangle().desc(), {.specular = 0}, floor_of_radius(3));
    stage.add(rectangle().desc(),
              {.base_color_texture = {stage.engine.create(noise({6, 6})), {.rotation = 0.4F}},
               .alpha_mode = AlphaMode::cutout,
               .double_sided = true,
               .specular = 0},
              at(0.7F, 0, 0.6F, 0.8F));
    const Node ball = stage.add(sphere().desc(), {.specular = 0}, at(-0.3F, -0.6F, -0.2F, 0.4F));
    stage.scene.set_shadows(ball, {.casts = false, .receives = false});
  };
  expect_parity(build, {.on_hybrid = true});
}

TEST(LightParity, ShadowMapsThatChangeInNumberAndSize) {
  const auto build = [](Stage& stage) {
    add_balls_on_a_floor(stage);
    stage.scene.add(spot_from_above(-1, true));
    stage.render();
    stage.view.shadow_map_side = 64;
    stage.render();
    stage.scene.add(spot_from_above(1, true));
  };
  expect_parity(build, {.on_hybrid = true});
}

}  // namespace
}  // namespace daedal::test
