// A grid's land as rows of bits, scanned 56 cells at a time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "path/steps.hpp"

namespace daedal::path {

// Where a straight run must stop.
struct Run {
  int length = 0;      // Moves to the jump point, or to the last cell before an obstacle.
  bool turns = false;  // Whether it is a jump point.
};

// Holds the map four times, turned so that a run in any direction goes towards higher bits.
class BitRows {
 public:
  BitRows() = default;
  explicit BitRows(const MapData& map);

  // From a cell of land in a straight direction. A jump point is a cell beside which a side opens.
  [[nodiscard]] Run run(Point from, Direction direction) const {
    const Plane& plane = planes_[direction];
    const std::ptrdiff_t bit = plane.bit_of(from);
    const std::uint8_t* row = bytes_.data() + (bit >> 3);
    const auto shift = static_cast<unsigned>(bit & 7);
    for (int skipped = 0;; skipped += stride, row += stride / 8) {
      const std::uint64_t ahead = load(row) >> shift;
      const std::uint64_t left = load(row - plane.row_bytes) >> shift;
      const std::uint64_t right = load(row + plane.row_bytes) >> shift;
      const std::uint64_t side_opens = (left & ~(left << 1U)) | (right & ~(right << 1U));
      const std::uint64_t stops = (side_opens | ~ahead) & next_cells;
      if (stops == 0) continue;
      const int distance = std::countr_zero(stops);
      const bool is_land = (ahead >> distance & 1U) != 0;
      return {.length = skipped + distance - int{!is_land}, .turns = is_land};
    }
  }

 private:
  // A word holds at least 57 cells from any bit on: the current one, and these.
  static constexpr int stride = 56;
  static constexpr std::uint64_t next_cells = ((std::uint64_t{1} << stride) - 1) << 1U;

  struct Plane {
    [[nodiscard]] std::ptrdiff_t bit_of(Point cell) const {
      return origin + cell.x * per_x + cell.y * per_y;
    }

    std::ptrdiff_t origin = 0;
    std::ptrdiff_t per_x = 0;
    std::ptrdiff_t per_y = 0;
    std::ptrdiff_t row_bytes = 0;
  };

  static std::uint64_t load(const std::uint8_t* bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  std::array<Plane, 4> planes_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace daedal::path
