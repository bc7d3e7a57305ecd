// Making a large picture smaller.
#include "maze/art/shrink.hpp"

#include <algorithm>

#include "maze/grid.hpp"
#include "toolkit/resizing.hpp"

namespace daedal::maze {
namespace {

Size divided(Size size, int divisor) {
  return {std::max(size.width / divisor, 1), std::max(size.height / divisor, 1)};
}

}  // namespace

Image shrunk(Image image, std::size_t max_pixels) {
  const Size large = image.size();
  int divisor = 1;
  while (cell_count(divided(large, divisor)) > max_pixels) ++divisor;
  if (divisor == 1) return image;

  return toolkit::Resizer().resized(image, divided(large, divisor));
}

}  // namespace daedal::maze
