// Fitting a picture into its frame, and placing it there.
#include "letterbox.hpp"

#include <algorithm>

#include "toolkit/resizing.hpp"

namespace daedal::app {

Image letterbox(const Image& picture, Size size, Pixel border) {
  const Size old = picture.size();
  const Size inner{std::clamp(old.width * size.height / old.height, 1, size.width),
                   std::clamp(old.height * size.width / old.width, 1, size.height)};
  const Image fitted = toolkit::Resizer().resized(picture, inner);
  const glm::ivec2 corner((size.width - inner.width) / 2, (size.height - inner.height) / 2);
  Image result(size, border);
  for (int y = 0; y < inner.height; ++y) {
    for (int x = 0; x < inner.width; ++x) result.at(corner.x + x, corner.y + y) = fitted.at(x, y);
  }
  return result;
}

}  // namespace daedal::app
