// Each new pixel is the mean of the area that it covers, in linear light.
#include "letterbox.hpp"

#include <algorithm>
#include <glm/vec3.hpp>

#include "core/srgb.hpp"

namespace daedal::app {
namespace {

// Calls `visit(pixel, share)` for the old pixels under a new one, along one axis.
template <typename Visit>
void for_each_covered(int pixel, int new_side, int old_side, const Visit& visit) {
  // Both lengths count in 1 / `new_side` of an old pixel.
  const int from = pixel * old_side;
  const int to = from + old_side;
  for (int old = from / new_side; old * new_side < to; ++old) {
    const int overlap = std::min(to, (old + 1) * new_side) - std::max(from, old * new_side);
    visit(old, static_cast<float>(overlap) / static_cast<float>(old_side));
  }
}

}  // namespace

Image letterbox(const Image& picture, Size size, Pixel border) {
  const Size old = picture.size();
  const Size inner{std::clamp(old.width * size.height / old.height, 1, size.width),
                   std::clamp(old.height * size.width / old.width, 1, size.height)};
  const std::array<float, 256>& linear = srgb_byte_table();
  const SrgbEncoder encode;
  Image result(size, border);
  for (int y = 0; y < inner.height; ++y) {
    for (int x = 0; x < inner.width; ++x) {
      glm::vec3 sum(0.0F);
      for_each_covered(y, inner.height, old.height, [&](int row, float row_share) {
        for_each_covered(x, inner.width, old.width, [&](int column, float share) {
          const Pixel pixel = picture.at(column, row);
          sum += row_share * share * glm::vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]);
        });
      });
      result.at(x + (size.width - inner.width) / 2, y + (size.height - inner.height) / 2) = {
          encode(sum.r), encode(sum.g), encode(sum.b)};
    }
  }
  return result;
}

}  // namespace daedal::app
