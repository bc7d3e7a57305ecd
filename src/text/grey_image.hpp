// Image files that hold measurements, such as heights, for which eight bits are too few.
#pragma once

#include <cstdint>
#include <daedal/image.hpp>
#include <string_view>
#include <vector>

namespace daedal {

// One 16-bit number a pixel, in rows from the top left.
struct GreyImage {
  Size size{};
  std::vector<std::uint16_t> values{};

  // Reads what `Image::decode` does, and keeps all 16 bits of a PNG file. White is 65535 at any
  // depth, a colour counts as the mean of its channels, and alpha is dropped. A PNG file may have
  // `max_image_side` + 1 pixels a side.
  static GreyImage decode(std::string_view bytes, std::string_view name = "image");
};

}  // namespace daedal
