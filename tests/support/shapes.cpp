#include "support/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace daedal::test {
namespace {

// For a grid whose rows run from the top down.
std::vector<std::uint32_t> grid_indices(std::uint32_t columns, std::uint32_t rows) {
  std::vector<std::uint32_t> indices;
  for (std::uint32_t cell = 0; cell < columns * rows; ++cell) {
    const std::uint32_t above = cell + cell / columns;
    const std::uint32_t below = above + columns + 1;
    indices.insert(indices.end(), {above, below, above + 1, above + 1, below, below + 1});
  }
  return indices;
}

}  // namespace

Mesh make_square(Engine& engine, int cells, glm::vec2 first_uv, glm::vec2 last_uv) {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec2> uvs;
  for (int row = 0; row <= cells; ++row) {
    for (int column = 0; column <= cells; ++column) {
      const glm::vec2 along = glm::vec2(column, row) / float(cells);
      positions.emplace_back(2 * along.x - 1, 1 - 2 * along.y, 0);
      uvs.push_back(glm::mix(first_uv, last_uv, along));
    }
  }
  const std::vector<std::uint32_t> indices = grid_indices(cells, cells);
  return engine.create(MeshDesc{.positions = positions, .uvs = uvs, .indices = indices});
}

Mesh make_ball(Engine& engine, int rings) {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec4> colors;
  for (int row = 0; row <= rings; ++row) {
    for (int column = 0; column <= 2 * rings; ++column) {
      const glm::vec2 uv = glm::vec2(column, 2 * row) / float(2 * rings);
      const float heading = column == 2 * rings ? 0 : -2 * pi * uv.x;
      positions.push_back(heading_and_pitch(heading, pi * (0.5F - uv.y)) * glm::vec3(0, 0, -1));
      uvs.push_back(uv);
      colors.emplace_back(positions.back() * 0.25F + 0.75F, 1 - uv.y / 2);
    }
  }
  const std::vector<std::uint32_t> indices = grid_indices(2 * rings, rings);
  return engine.create(MeshDesc{.positions = positions,
                                .normals = positions,
                                .uvs = uvs,
                                .colors = colors,
                                .indices = indices});
}

Image noise_image(Size size, std::uint64_t seed) {
  Random random(seed);
  Image image(size);
  for (Pixel& pixel : image.pixels()) {
    const std::uint64_t bits = random.next();
    pixel = {std::uint8_t(bits), std::uint8_t(bits >> 8U), std::uint8_t(bits >> 16U),
             std::uint8_t(bits >> 24U)};
  }
  return image;
}

View square_view() {
  return {.camera = {.position = {0, 0, 4}, .orthographic_height = 2, .far_plane = 8},
          .tone_mapping = ToneMapping::none};
}

Pixel pixel_of(const glm::vec3& linear) {
  const auto byte = [](double value) {
    value = std::clamp(value, 0.0, 1.0);
    const double encoded =
        value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * encoded));
  };
  return {byte(linear.r), byte(linear.g), byte(linear.b)};
}

}  // namespace daedal::test
