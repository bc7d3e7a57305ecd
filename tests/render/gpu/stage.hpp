// An engine with a scene and a view, and the props that the GPU tests put in it.
#pragma once

#include <cstdint>
#include <daedal/daedal.hpp>
#include <span>
#include <vector>

#include "support/backends.hpp"

namespace daedal::test {

// Arrays that a `MeshDesc` can point into.
struct Shape {
  [[nodiscard]] MeshDesc desc() const;

  std::vector<glm::vec3> positions{};
  std::vector<glm::vec3> normals{};
  std::vector<glm::vec2> uvs{};
  std::vector<std::uint32_t> indices{};
};

// From `low` to `high` at z = 0, facing +Z. Its uvs run from the top left to the bottom right.
Shape rectangle(glm::vec2 low = {-1, -1}, glm::vec2 high = {1, 1}, glm::vec2 first_uv = {0, 0},
                glm::vec2 last_uv = {1, 1});
// Of radius 1, with (segments + 1)^2 vertices.
Shape sphere(int segments = 24);

// Every texel, alpha included, differs at random from the next.
Image noise(Size size, std::uint64_t seed = 1);
// A normal map of round bumps.
Image bumps(int side);

// The view starts orthographic, from z = 5, of y from -1 to 1, with no tone mapping.
struct Stage {
  explicit Stage(Backend backend);

  Node add(const MeshDesc& mesh, const MaterialDesc& material, const Transform& transform = {});
  Image render(Size size = {8, 8}) { return engine.render_image(scene, view, size); }

  Engine engine;
  Scene scene;
  View view;
};

MaterialDesc unlit(const glm::vec4& color);

}  // namespace daedal::test
