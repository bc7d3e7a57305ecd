// Packing a grid's land into bits.
#include "path/bit_rows.hpp"

#include "path/map_data.hpp"

namespace daedal::path {

BitRows::BitRows(const MapData& map) {
  // Each row ends with a blocked bit, and each plane lies between two blocked rows.
  const Size size = map.grid.size;
  std::ptrdiff_t used_bytes = 0;
  for (Direction direction = 0; direction < planes_.size(); ++direction) {
    const Point step = steps[direction];
    const int length = step.x != 0 ? size.width : size.height;
    const int rows = step.x != 0 ? size.height : size.width;
    const std::ptrdiff_t row_bytes = length / 8 + 1;
    const bool backwards = step.x + step.y < 0;
    planes_[direction] = {.origin = 8 * (used_bytes + row_bytes) + (backwards ? length - 1 : 0),
                          .per_x = step.x != 0 ? step.x : 8 * row_bytes,
                          .per_y = step.y != 0 ? step.y : 8 * row_bytes,
                          .row_bytes = row_bytes};
    used_bytes += row_bytes * (rows + 2);
  }
  bytes_.resize(used_bytes + sizeof(std::uint64_t));

  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (!map.is_land(map.index({x, y}))) continue;
      for (const Plane& plane : planes_) {
        const std::ptrdiff_t bit = plane.origin + plane.bits_across({x, y});
        bytes_[bit >> 3] |= static_cast<std::uint8_t>(1U << (bit & 7));
      }
    }
  }
}

}  // namespace daedal::path
