// Writing each format's headers and chunks.
#include "assets/image_files.hpp"

// clang-format off
#include <cstdio>  // jpeglib.h needs FILE first.
#include <jpeglib.h>
// clang-format on
#include <zlib.h>

#include <cstdlib>

namespace daedal::test {
namespace {

std::string little(std::size_t value, int length) {
  std::string bytes;
  for (int index = 0; index < length; ++index) bytes += static_cast<char>(value >> (8 * index));
  return bytes;
}

std::string big(std::size_t value, int length) {
  const std::string bytes = little(value, length);
  return {bytes.rbegin(), bytes.rend()};
}

const unsigned char* raw(const std::string& bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return big(data.size(), 4) + body + big(crc32_z(0, raw(body), body.size()), 4);
}

std::string deflated(const std::string& bytes) {
  uLongf length = compressBound(bytes.size());
  std::string packed(length, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &length, raw(bytes), bytes.size());
  return packed.substr(0, length);
}

std::string exif_segment(int orientation, bool big_endian) {
  const auto number = big_endian ? big : little;
  const auto entry = [&](int tag, int value) {
    return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
  };
  return std::string("Exif\0\0", 6) + (big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) +
         number(2, 2) + entry(0x0100, 5) + entry(0x0112, orientation) + number(0, 4);
}

}  // namespace

std::string bytes_of(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += static_cast<char>(value);
  return bytes;
}

std::string png_file(const PngParts& parts) {
  std::string file = "\x89PNG\r\n\x1A\n";
  file += png_chunk(
      "IHDR", big(parts.size.width, 4) + big(parts.size.height, 4) +
                  bytes_of({parts.bit_depth, parts.color_type, 0, 0, parts.interlaced ? 1 : 0}));
  if (!parts.palette.empty()) file += png_chunk("PLTE", parts.palette);
  if (!parts.transparency.empty()) file += png_chunk("tRNS", parts.transparency);
  return file + png_chunk("IDAT", deflated(parts.rows)) + png_chunk("IEND", "");
}

std::string jpeg_file(const JpegParts& parts) {
  const std::size_t channels = parts.top_left_block.size();
  jpeg_error_mgr errors{};
  jpeg_compress_struct state{};
  state.err = jpeg_std_error(&errors);
  jpeg_create_compress(&state);
  unsigned char* bytes = nullptr;
  unsigned long length = 0;
  jpeg_mem_dest(&state, &bytes, &length);
  state.image_width = parts.size.width;
  state.image_height = parts.size.height;
  state.input_components = static_cast<int>(channels);
  state.in_color_space = channels == 1 ? JCS_GRAYSCALE : channels == 3 ? JCS_RGB : JCS_CMYK;
  jpeg_set_defaults(&state);
  jpeg_set_quality(&state, 100, TRUE);
  if (parts.progressive) jpeg_simple_progression(&state);

  jpeg_start_compress(&state, TRUE);
  if (parts.orientation != 0) {
    const std::string exif = exif_segment(parts.orientation, parts.big_endian_exif);
    jpeg_write_marker(&state, JPEG_APP0 + 1, raw(exif), static_cast<unsigned>(exif.size()));
  }
  for (int y = 0; y < parts.size.height; ++y) {
    std::string row;
    for (int x = 0; x < parts.size.width; ++x) {
      row += x < 8 && y < 8 ? parts.top_left_block : std::string(channels, '\0');
    }
    auto* samples = reinterpret_cast<JSAMPROW>(row.data());
    jpeg_write_scanlines(&state, &samples, 1);
  }
  jpeg_finish_compress(&state);
  jpeg_destroy_compress(&state);
  std::string file(reinterpret_cast<const char*>(bytes), length);
  std::free(bytes);
  return file;
}

std::string bmp_file(Size size, int bits, const std::string& palette, const std::string& rows) {
  const std::size_t offset = 54 + palette.size();
  return "BM" + little(offset + rows.size(), 8) + little(offset, 4) + little(40, 4) +
         little(size.width, 4) + little(size.height, 4) + little(1, 2) + little(bits, 2) +
         std::string(16, '\0') + little(palette.size() / 4, 8) + palette + rows;
}

std::string tga_file(Size size, int type, int bits, int descriptor, const std::string& pixels) {
  return bytes_of({0, 0, type}) + std::string(9, '\0') + little(size.width, 2) +
         little(size.height, 2) + bytes_of({bits, descriptor}) + pixels;
}

}  // namespace daedal::test
