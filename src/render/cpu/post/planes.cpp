#include "render/cpu/post/planes.hpp"

namespace daedal::cpu {

void Planes::fit(Size size, int count) {
  if (size == size_ && count == count_) return;
  // Odd numbers of cache lines keep rows, and planes, out of each other's cache sets.
  constexpr int line = 16;
  const int stride = ((size.width + 2 * margin + line - 1) / line | 1) * line;
  const std::size_t plane_size = static_cast<std::size_t>(stride) * (size.height | 1);
  values_.assign(plane_size * count, 0.0F);
  size_ = size;
  count_ = count;
  stride_ = stride;
  plane_size_ = plane_size;
}

void Planes::extend_rows(int top) {
  for (int plane = 0; plane < count_; ++plane) {
    for (int y = top; y < std::min(top + block_side, size_.height); ++y) {
      float* row = (*this)[plane] + index(0, y);
      std::fill_n(row - margin, margin, float{row[0]});
      std::fill_n(row + size_.width, margin, float{row[size_.width - 1]});
    }
  }
}

bool LightPlanes::has_excess_near(glm::ivec2 corner, int reach) const {
  std::uint8_t any = 0;
  has_excess.visit_around(corner / block_side, (reach + block_side - 1) / block_side,
                          [&any](std::uint8_t has, glm::ivec2 /*offset*/) { any |= has; });
  return any != 0;
}

}  // namespace daedal::cpu
