#include "resources/cube_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/srgb.hpp"
#include "resources/mipmaps.hpp"
#include "resources/texture.hpp"

namespace daedal {
namespace {

constexpr int max_face_side = max_image_side / cube_faces;

// Where each face lies in an image, counted in faces.
using Layout = std::array<glm::ivec2, cube_faces>;
constexpr Layout row_layout{{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}};
constexpr Layout cross_layout{{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}};

// Photographs are often 4 by 3 too, but only a cross has one plain colour in its unused squares.
bool is_cross(const Image& image) {
  constexpr Layout unused{{{0, 0}, {2, 0}, {3, 0}, {0, 2}, {2, 2}, {3, 2}}};
  constexpr int compression_noise = 4;
  const int side = image.size().width / 4;
  if (image.size() != Size{4 * side, 3 * side}) return false;
  const Pixel first = image.at(side / 2, side / 2);
  return std::ranges::all_of(unused, [&](glm::ivec2 square) {
    const Pixel other = image.at(square.x * side + side / 2, square.y * side + side / 2);
    return std::max({std::abs(other.r - first.r), std::abs(other.g - first.g),
                     std::abs(other.b - first.b)}) <= compression_noise;
  });
}

Image gather_faces(const Image& image, const Layout& layout, int side) {
  Image column({side, cube_faces * side});
  for (int face = 0; face < cube_faces; ++face) {
    for (int y = 0; y < side; ++y) {
      std::copy_n(&image.at(layout[face].x * side, layout[face].y * side + y), side,
                  &column.at(0, face * side + y));
    }
  }
  return column;
}

Image from_cross(const Image& image) {
  if (image.size().width / 4 <= max_face_side) {
    return gather_faces(image, cross_layout, image.size().width / 4);
  }
  const Image half = half_size(image, ColorSpace::srgb);
  return gather_faces(half, cross_layout, half.size().width / 4);
}

// The lookup direction through a point of a face; `right` and `down` run from -1 to 1.
glm::vec3 cube_direction(int face, float right, float down) {
  const std::array<glm::vec3, cube_faces> directions{{{1, -down, -right},
                                                      {-1, -down, right},
                                                      {right, 1, down},
                                                      {right, -1, -down},
                                                      {right, -down, 1},
                                                      {-right, -down, -1}}};
  return directions[face];
}

Pixel sample_panorama(const Image& image, const glm::vec3& direction) {
  const auto [width, height] = image.size();
  const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
  const glm::vec2 uv(0.5F + arc_tangent(direction.x, direction.z) / (2 * pi),
                     0.5F - arc_tangent(direction.y, level) / pi);
  const glm::vec2 place = uv * glm::vec2(width, height) - 0.5F;
  const glm::ivec2 corner(glm::floor(place));
  const glm::vec2 fraction = place - glm::vec2(corner);

  const std::array<float, 256>& linear = srgb_byte_table();
  const auto texel = [&](int right, int down) {
    const Pixel pixel =
        image.at((corner.x + right + width) % width, std::clamp(corner.y + down, 0, height - 1));
    return glm::vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]);
  };
  const glm::vec3 color = glm::mix(glm::mix(texel(0, 0), texel(1, 0), fraction.x),
                                   glm::mix(texel(0, 1), texel(1, 1), fraction.x), fraction.y);
  return {linear_to_srgb_byte(color.r), linear_to_srgb_byte(color.g), linear_to_srgb_byte(color.b)};
}

Image from_panorama(const Image& image) {
  const int detail = std::max(image.size().width / 4, image.size().height / 2);
  const int side = std::clamp(detail, 8, max_face_side);
  const auto on_face = [side](int texel) { return float(2 * texel + 1) / float(side) - 1; };
  Image column({side, cube_faces * side});
  for (int y = 0; y < cube_faces * side; ++y) {
    for (int x = 0; x < side; ++x) {
      column.at(x, y) =
          sample_panorama(image, cube_direction(y / side, on_face(x), on_face(y % side)));
    }
  }
  return column;
}

}  // namespace

Image to_cube_column(const Image& image) {
  const auto [width, height] = image.size();
  if (height == cube_faces * width) return image;
  if (width == cube_faces * height) return gather_faces(image, row_layout, height);
  return is_cross(image) ? from_cross(image) : from_panorama(image);
}

}  // namespace daedal
