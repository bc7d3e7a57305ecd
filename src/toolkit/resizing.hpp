// Resizing opaque sRGB pictures: each new pixel is the mean of the area that it covers, in linear
// light.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <daedal/image.hpp>
#include <daedal/math.hpp>

namespace daedal::toolkit {

class Resizer {
 public:
  Resizer() {
    const auto linear = [](float byte) { return from_srgb(glm::vec3(byte / 255)).r; };
    for (std::size_t byte = 0; byte < values_.size(); ++byte) {
      values_[byte] = linear(float(byte));
      if (byte < ends_.size()) ends_[byte] = linear(float(byte) + 0.5F);
    }
  }

  [[nodiscard]] Image resized(const Image& picture, Size size) const {
    Image result(size);
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const glm::dvec3 mean = mean_under(picture, {x, y}, size);
        result.at(x, y) = {byte_of(mean.r), byte_of(mean.g), byte_of(mean.b)};
      }
    }
    return result;
  }

  // In linear light.
  [[nodiscard]] glm::vec3 mean_color(const Image& picture) const {
    return mean_under(picture, {0, 0}, {1, 1});
  }

 private:
  // Calls `visit(old pixel, overlap)` for those under a new one, along one axis. Lengths count in
  // 1 / `new_side` of an old pixel, so the overlaps add up to `old_side`.
  template <typename Visit>
  static void for_each_covered(int pixel, int new_side, int old_side, const Visit& visit) {
    const int from = pixel * old_side;
    const int to = from + old_side;
    for (int old = from / new_side; old * new_side < to; ++old) {
      visit(old, std::min(to, (old + 1) * new_side) - std::max(from, old * new_side));
    }
  }

  [[nodiscard]] glm::dvec3 mean_under(const Image& picture, glm::ivec2 at, Size new_size) const {
    const Size old_size = picture.size();
    glm::dvec3 sum(0.0);
    for_each_covered(at.y, new_size.height, old_size.height, [&](int row, int height) {
      for_each_covered(at.x, new_size.width, old_size.width, [&](int column, int width) {
        const Pixel pixel = picture.at(column, row);
        sum += glm::dvec3(values_[pixel.r], values_[pixel.g], values_[pixel.b]) *
               double(width * height);
      });
    });
    return sum / double(old_size.width * old_size.height);
  }

  [[nodiscard]] std::uint8_t byte_of(double linear) const {
    return static_cast<std::uint8_t>(std::ranges::upper_bound(ends_, linear) - ends_.begin());
  }

  std::array<double, 256> values_{};  // Of each sRGB byte, in linear light.
  std::array<double, 255> ends_{};    // Where each byte gives way to the next.
};

}  // namespace daedal::toolkit
