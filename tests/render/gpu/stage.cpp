// Shapes, pictures and a stage for the GPU tests.
#include "render/gpu/stage.hpp"

#include <glm/geometric.hpp>

namespace daedal::test {
namespace {

// Every program with a stage draws under Vulkan's validation layer.
[[maybe_unused]] const bool is_validated = (validate_vulkan(), true);

}  // namespace

MeshDesc Shape::desc() const {
  return {.positions = positions, .normals = normals, .uvs = uvs, .indices = indices};
}

Shape rectangle(glm::vec2 low, glm::vec2 high, glm::vec2 first_uv, glm::vec2 last_uv) {
  return {
      .positions = {{low, 0}, {high.x, low.y, 0}, {high, 0}, {low.x, high.y, 0}},
      .uvs = {{first_uv.x, last_uv.y}, last_uv, {last_uv.x, first_uv.y}, first_uv},
      .indices = {0, 1, 2, 0, 2, 3},
  };
}

Shape sphere(int segments) {
  Shape shape;
  const auto columns = static_cast<std::uint32_t>(segments + 1);
  for (int row = 0; row <= segments; ++row) {
    for (int column = 0; column <= segments; ++column) {
      const glm::vec2 uv = glm::vec2(column, row) / static_cast<float>(segments);
      const float radius = sine(uv.y * pi);
      const auto here = static_cast<std::uint32_t>(shape.positions.size());
      shape.positions.emplace_back(radius * sine(uv.x * 2 * pi), cosine(uv.y * pi),
                                   radius * cosine(uv.x * 2 * pi));
      shape.uvs.push_back(uv);
      if (row == segments || column == segments) continue;
      const std::uint32_t below = here + columns;
      shape.indices.insert(shape.indices.end(),
                           {here, below, below + 1, here, below + 1, here + 1});
    }
  }
  shape.normals = shape.positions;
  return shape;
}

Image noise(Size size, std::uint64_t seed) {
  Random random(seed);
  const auto channel = [&] { return static_cast<std::uint8_t>(random.below(256)); };
  Image image(size);
  for (Pixel& pixel : image.pixels()) pixel = {channel(), channel(), channel(), channel()};
  return image;
}

Image bumps(int side) {
  const auto slope = [&](int texel) {
    return sine(static_cast<float>(texel) * 8 * pi / static_cast<float>(side));
  };
  Image image({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::u8vec3 code(glm::normalize(glm::vec3(slope(x), slope(y), 1.5F)) * 127.0F + 128.0F);
      image.at(x, y) = {code.x, code.y, code.z};
    }
  }
  return image;
}

Stage::Stage(Backend backend)
    : engine({.backend = backend}),
      scene(engine),
      view{.camera = {.position = {0, 0, 5}, .orthographic_height = 2},
           .tone_mapping = ToneMapping::none} {}

Node Stage::add(const MeshDesc& mesh, const MaterialDesc& material, const Transform& transform) {
  return scene.add(
      {.mesh = engine.create(mesh), .material = engine.create(material), .transform = transform});
}

MaterialDesc unlit(const glm::vec4& color) { return {.base_color = color, .unlit = true}; }

}  // namespace daedal::test
