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

struct MapData;

// Where a straight run must stop.
struct Run {
  int length = 0;      // Moves to the jump point, or to the last cell before an obstacle.
  bool turns = false;  // Whether it is a jump point.
};

// A place in one of the planes of `BitRows`, which can move on by a fixed step.
class BitCursor {
 public:
  BitCursor(const std::uint8_t* bytes, std::ptrdiff_t row_bytes, std::ptrdiff_t bit,
            std::ptrdiff_t step_bits)
      : bytes_(bytes), row_bytes_(row_bytes), bit_(bit), step_bits_(step_bits) {}

  void advance() { bit_ += step_bits_; }

  // From this cell of land. A jump point is a cell beside which a side opens.
  [[nodiscard]] Run run() const {
    const std::uint8_t* row = bytes_ + (bit_ >> 3);
    const auto shift = static_cast<unsigned>(bit_ & 7);
    for (int skipped = 0;; skipped += stride, row += stride / 8) {
      const std::uint64_t ahead = load(row);
      const std::uint64_t left = load(row - row_bytes_);
      const std::uint64_t right = load(row + row_bytes_);
      const std::uint64_t side_opens = (left & ~(left << 1U)) | (right & ~(right << 1U));
      const std::uint64_t stops = (side_opens | ~ahead) >> shift >> 1U;
      if (stops == 0) continue;
      const int passed = std::countr_zero(stops);
      const bool is_land = (ahead >> (shift + 1 + passed) & 1U) != 0;
      return {.length = skipped + passed + int{is_land}, .turns = is_land};
    }
  }

 private:
  // A word holds at least this many cells after the current one.
  static constexpr int stride = 56;

  static std::uint64_t load(const std::uint8_t* bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  const std::uint8_t* bytes_;
  std::ptrdiff_t row_bytes_;
  std::ptrdiff_t bit_;
  std::ptrdiff_t step_bits_;
};

// Holds the map four times, turned so that a run in any direction goes towards higher bits.
class BitRows {
 public:
  BitRows() = default;
  explicit BitRows(const MapData& map);

  // For runs in a straight direction, from a cell and from each further `step`.
  [[nodiscard]] BitCursor cursor(Point from, Direction run, Point step) const {
    const Plane& plane = planes_[run];
    return {bytes_.data(), plane.row_bytes, plane.origin + plane.bits_across(from),
            plane.bits_across(step)};
  }

 private:
  struct Plane {
    [[nodiscard]] std::ptrdiff_t bits_across(Point offset) const {
      return offset.x * per_x + offset.y * per_y;
    }

    std::ptrdiff_t origin = 0;
    std::ptrdiff_t per_x = 0;
    std::ptrdiff_t per_y = 0;
    std::ptrdiff_t row_bytes = 0;
  };

  std::array<Plane, 4> planes_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace daedal::path
