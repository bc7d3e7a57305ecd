// A penguin that faces +Z, with a clip named "Walk".
#pragma once

#include <cstdint>
#include <daedal/daedal.hpp>
#include <optional>

inline daedal::Material paint(daedal::Engine& engine, glm::vec3 srgb) {
  return engine.create(
      daedal::MaterialDesc{.base_color = {daedal::from_srgb(srgb), 1}, .roughness = 0.6F});
}

inline daedal::Model create_penguin(daedal::Engine& engine) {
  daedal::ModelDesc penguin{.clips = {{.name = "Walk"}}};

  // A node that swings to and fro about an axis, once in each stride of 0.6 seconds.
  const auto joint = [&](std::optional<std::uint32_t> parent, glm::vec3 position, glm::vec3 axis,
                         float angle) {
    const auto node = static_cast<std::uint32_t>(penguin.nodes.size());
    penguin.nodes.push_back({.parent = parent, .transform = {.position = position}});
    daedal::Channel swing{.node = node, .property = daedal::AnimatedProperty::rotation};
    for (int key = 0; key <= 12; ++key) {
      const float share = static_cast<float>(key) / 12;
      const auto turn = daedal::rotation_about(axis, angle * daedal::sine(2 * daedal::pi * share));
      swing.times.push_back(0.6F * share);
      swing.values.insert(swing.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    penguin.clips[0].channels.push_back(swing);
    return node;
  };
  // A stretched ball that moves with a joint.
  const daedal::Mesh ball =
      engine.create_shape({.type = daedal::ShapeType::sphere, .segments = 96});
  const auto blob = [&](std::uint32_t parent, daedal::Material material, glm::vec3 position,
                        glm::vec3 radii) {
    penguin.nodes.push_back({.parent = parent,
                             .transform = {.position = position, .scale = 2.0F * radii},
                             .parts = {{ball, material}}});
  };

  const daedal::Material navy = paint(engine, {0.13F, 0.17F, 0.28F});
  const daedal::Material white = paint(engine, {1, 1, 1});
  const daedal::Material orange = paint(engine, {1, 0.62F, 0.1F});
  const daedal::Material red = paint(engine, {0.9F, 0.2F, 0.2F});
  const std::uint32_t body = joint({}, {0, 0.1F, 0}, {0, 0, 1}, 0.12F);
  blob(body, navy, {0, 0.36F, 0}, {0.33F, 0.4F, 0.3F});
  blob(body, white, {0, 0.33F, 0.11F}, {0.26F, 0.31F, 0.23F});    // Belly.
  blob(body, red, {0, 0.64F, 0}, {0.28F, 0.07F, 0.27F});          // Scarf.
  blob(body, navy, {0, 0.82F, 0}, {0.25F, 0.23F, 0.23F});         // Head.
  blob(body, orange, {0, 0.79F, 0.23F}, {0.065F, 0.035F, 0.1F});  // Beak.
  for (const float side : {-1.0F, 1.0F}) {
    blob(body, white, {side * 0.075F, 0.83F, 0.11F}, {0.115F, 0.135F, 0.125F});  // Cheek.
    blob(body, navy, {side * 0.085F, 0.86F, 0.22F}, {0.024F, 0.034F, 0.02F});    // Eye.
    const std::uint32_t shoulder = joint(body, {side * 0.31F, 0.54F, 0}, {1, 0, 0}, side * 0.7F);
    blob(shoulder, navy, {0, -0.17F, 0}, {0.075F, 0.2F, 0.11F});
    const std::uint32_t hip = joint({}, {side * 0.15F, 0.35F, 0}, {1, 0, 0}, side * -0.4F);
    blob(hip, orange, {0, -0.3F, 0.06F}, {0.1F, 0.05F, 0.16F});
  }
  return engine.create(penguin);
}
