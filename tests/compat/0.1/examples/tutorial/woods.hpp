// Firs in the snow round a frozen pond, under a low sun.
#pragma once

#include <daedal/daedal.hpp>

#include "penguin.hpp"

inline void add_woods(daedal::Engine& engine, daedal::Scene& scene) {
  using daedal::ShapeType;
  const daedal::Material snow = paint(engine, {0.95F, 0.97F, 1});
  const daedal::Material needles = paint(engine, {0.1F, 0.42F, 0.3F});
  const daedal::Material bark = paint(engine, {0.45F, 0.3F, 0.2F});
  const daedal::Material ice = engine.create(daedal::MaterialDesc{
      .base_color = {0.35F, 0.62F, 0.85F, 1}, .metallic = 0.6F, .roughness = 0.1F});
  scene.add({.mesh = engine.create_shape({.type = ShapeType::plane, .size = {500, 0, 500}}),
             .material = snow,
             .shadows = {.casts = false}});
  scene.add({.mesh = engine.create_shape({.type = ShapeType::plane, .size = {6, 0, 6}}),
             .material = ice,
             .transform = {.position = {0, 0.005F, 0}}});

  const daedal::Mesh cone = engine.create_shape({.type = ShapeType::cone, .size = {1, 0.8F, 1}});
  const daedal::Mesh ball = engine.create_shape({.type = ShapeType::sphere, .segments = 32});
  daedal::Random random(1);
  for (int tree = 0; tree < 200; ++tree) {
    const glm::vec3 foot{random.between(-30, 30), 0, random.between(-30, 30)};
    if (glm::length(foot) < 5) continue;
    const daedal::Node fir =
        scene.add({.transform = {.position = foot, .scale = glm::vec3(random.between(1, 2))}});
    const auto part = [&](daedal::Mesh mesh, daedal::Material material, float y, glm::vec3 size) {
      scene.add({.mesh = mesh,
                 .material = material,
                 .transform = {.position = {0, y, 0}, .scale = size},
                 .parent = fir});
    };
    part(cone, bark, 0.6F, {0.25F, 1.5F, 0.25F});
    for (const float tier : {0.0F, 1.0F, 2.0F}) {
      const float size = 1.2F - 0.27F * tier;
      const float y = 0.75F + 0.42F * tier;
      part(cone, needles, y, glm::vec3(size));
      part(cone, snow, y + 0.15F * size, glm::vec3(0.7F * size));
    }
  }
  for (int step = 0; step < 40; ++step) {
    const float angle = 2 * daedal::pi * static_cast<float>(step) / 40;
    const glm::vec3 place = 3.6F * glm::vec3(daedal::sine(angle), 0, daedal::cosine(angle));
    scene.add(
        {.mesh = ball,
         .material = snow,
         .transform = {.position = place, .scale = {1.6F, random.between(0.2F, 0.45F), 1.6F}}});
  }

  scene.add(daedal::Light{
      .color = {1, 0.82F, 0.55F}, .direction = {1, -0.6F, -0.7F}, .casts_shadows = true});
  scene.set_environment({.sky_light = {0.35F, 0.47F, 0.75F}, .ground_light = glm::vec3(0.45F)});
}
