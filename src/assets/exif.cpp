// Finding the orientation tag in Exif's TIFF structure, and applying it.
#include "assets/exif.hpp"

#include <cstddef>
#include <cstdint>

#include "assets/byte_order.hpp"

namespace daedal {

int exif_orientation(std::string_view segment) {
  constexpr std::string_view signature("Exif\0\0", 6);
  if (!segment.starts_with(signature)) return 1;
  const std::string_view tiff = segment.substr(signature.size());
  const bool big_endian = tiff.starts_with("MM");
  // Anything outside the segment reads as 0.
  const auto number_at = [&](std::uint64_t offset, std::size_t length) -> std::uint64_t {
    if (offset + length > tiff.size()) return 0;
    const std::string_view bytes = tiff.substr(offset, length);
    return big_endian ? big_endian_number(bytes) : little_endian_number(bytes);
  };

  // A directory is a count, then entries of tag (2 bytes), type (2), count (4) and value (4).
  constexpr std::uint64_t orientation_tag = 0x0112;
  const std::uint64_t directory = number_at(4, 4);
  for (std::uint64_t index = 0; index < number_at(directory, 2); ++index) {
    const std::uint64_t entry = directory + 2 + 12 * index;
    if (number_at(entry, 2) != orientation_tag) continue;
    const std::uint64_t orientation = number_at(entry + 8, 2);
    if (orientation >= 1 && orientation <= 8) return static_cast<int>(orientation);
  }
  return 1;
}

Image upright(Image stored, int orientation) {
  if (orientation == 1) return stored;
  const bool transposed = orientation >= 5;
  const bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const auto [width, height] = stored.size();
  Image shown(transposed ? Size{height, width} : stored.size());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      (transposed ? shown.at(y, x) : shown.at(x, y)) =
          stored.at(flip_x ? width - 1 - x : x, flip_y ? height - 1 - y : y);
    }
  }
  return shown;
}

}  // namespace daedal
