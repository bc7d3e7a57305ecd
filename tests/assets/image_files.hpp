// Image files put together from their formats' specifications, apart from the engine's encoders.
#pragma once

#include <daedal/image.hpp>
#include <initializer_list>
#include <string>

namespace daedal::test {

std::string bytes_of(std::initializer_list<int> values);

struct PngParts {
  Size size{2, 1};
  int bit_depth = 8;
  int color_type = 0;
  bool interlaced = false;
  std::string palette{};
  std::string transparency{};
  // Each begins with its filter's byte.
  std::string rows{};
};
std::string png_file(const PngParts& parts);

struct JpegParts {
  Size size{16, 8};
  // One byte for grey, three for RGB, four for CMYK. The rest of the picture is all zeros.
  std::string top_left_block{};
  bool progressive = false;
  // 0 writes no Exif segment.
  int orientation = 0;
  bool big_endian_exif = false;
};
std::string jpeg_file(const JpegParts& parts);

std::string bmp_file(Size size, int bits, const std::string& palette, const std::string& rows);

// `descriptor` holds the alpha bits, plus 32 where the top row comes first.
std::string tga_file(Size size, int type, int bits, int descriptor, const std::string& pixels);

}  // namespace daedal::test
