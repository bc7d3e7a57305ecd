// Making a large picture smaller.
#include "maze/art/shrink.hpp"

#include <algorithm>
#include <array>

#include "maze/art/paint.hpp"
#include "maze/grid.hpp"

namespace daedal::maze {
namespace {

// Between sRGB bytes and linear light.
class SrgbTable {
 public:
  SrgbTable() {
    const auto linear = [](float byte) { return from_srgb(Color(byte / 255)).r; };
    for (std::size_t byte = 0; byte < values_.size(); ++byte) values_[byte] = linear(float(byte));
    for (std::size_t byte = 0; byte < ends_.size(); ++byte)
      ends_[byte] = linear(float(byte) + 0.5F);
  }

  [[nodiscard]] glm::dvec3 decode(Pixel pixel) const {
    return {values_[pixel.r], values_[pixel.g], values_[pixel.b]};
  }

  [[nodiscard]] Pixel encode(const glm::dvec3& light) const {
    const auto byte = [this](double value) {
      return static_cast<std::uint8_t>(std::ranges::upper_bound(ends_, value) - ends_.begin());
    };
    return {byte(light.r), byte(light.g), byte(light.b)};
  }

 private:
  std::array<double, 256> values_{};
  std::array<double, 255> ends_{};  // Where each byte gives way to the next.
};

Size divided(Size size, int divisor) {
  return {std::max(size.width / divisor, 1), std::max(size.height / divisor, 1)};
}

}  // namespace

Image shrunk(Image image, std::size_t max_pixels) {
  const Size large = image.size();
  int divisor = 1;
  while (cell_count(divided(large, divisor)) > max_pixels) ++divisor;
  if (divisor == 1) return image;

  const Size small = divided(large, divisor);
  const auto first_under = [&](int x, int y) {
    return glm::ivec2(x * large.width / small.width, y * large.height / small.height);
  };
  const SrgbTable srgb;
  Image result(small);
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x) {
      const glm::ivec2 first = first_under(x, y);
      const glm::ivec2 end = first_under(x + 1, y + 1);
      glm::dvec3 sum(0.0);
      for (int row = first.y; row < end.y; ++row) {
        for (int column = first.x; column < end.x; ++column) {
          sum += srgb.decode(image.at(column, row));
        }
      }
      result.at(x, y) = srgb.encode(sum / double((end.x - first.x) * (end.y - first.y)));
    }
  }
  return result;
}

}  // namespace daedal::maze
