// BMP and TGA files, through a private copy of stb_image that knows no other format.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "assets/byte_order.hpp"
#include "assets/codecs.hpp"
#include "core/fail.hpp"

// The static analyser has no business in the library's own code.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

namespace daedal {
namespace {

// Feeds stb_image, which would quietly take zeros for what a truncated file lacks.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : left_(bytes) {}

  [[nodiscard]] bool ran_out() const { return ran_out_; }

  static int read(void* user, char* destination, int wanted) {
    auto& reader = *static_cast<Reader*>(user);
    if (reader.look_ahead_ == nullptr) reader.look_ahead_ = destination;
    const std::size_t needed = destination == reader.look_ahead_ ? 1 : wanted;
    if (needed > reader.left_.size()) reader.ran_out_ = true;
    const std::size_t count = reader.left_.copy(destination, wanted);
    reader.left_.remove_prefix(count);
    return static_cast<int>(count);
  }

  static void skip(void* user, int count) {
    auto& reader = *static_cast<Reader*>(user);
    if (static_cast<std::size_t>(count) > reader.left_.size()) reader.ran_out_ = true;
    reader.left_.remove_prefix(std::min<std::size_t>(count, reader.left_.size()));
  }

  static int at_end(void* user) { return static_cast<Reader*>(user)->left_.empty() ? 1 : 0; }

 private:
  std::string_view left_;
  // The library's own buffer, which it fills first. Only there does it ask for more than it needs.
  const char* look_ahead_ = nullptr;
  bool ran_out_ = false;
};

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t length) {
  return static_cast<std::uint32_t>(little_endian_number(bytes.substr(offset, length)));
}

Image decode_pixels(std::string_view bytes, Size size, std::string_view name,
                    std::string_view format) {
  // At best, a TGA run holds 128 pixels in two bytes.
  constexpr std::size_t max_pixels_per_byte = 64;
  if (bytes.size() < static_cast<std::size_t>(size.width) * size.height / max_pixels_per_byte) {
    fail_truncated(name, format);
  }

  Reader reader(bytes);
  const stbi_io_callbacks callbacks{Reader::read, Reader::skip, Reader::at_end};
  Size decoded;
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &reader, &decoded.width, &decoded.height, &channels,
                               STBI_rgb_alpha),
      &stbi_image_free);
  if (reader.ran_out()) fail_truncated(name, format);
  if (!pixels) {
    fail(ErrorKind::bad_file, "{}: the {} file is damaged or unsupported: {}", name, format,
         stbi_failure_reason());
  }
  Image image(decoded);
  std::memcpy(static_cast<void*>(image.pixels().data()), pixels.get(), image.pixels().size_bytes());
  return image;
}

}  // namespace

bool is_bmp(std::string_view bytes) { return bytes.starts_with("BM"); }

Size size_of_bmp(std::string_view bytes, std::string_view name) {
  constexpr std::size_t shortest_headers = 26;
  if (bytes.size() < shortest_headers) fail_truncated(name, "BMP");
  // OS/2's 12-byte header has 16-bit sides. In the others, a negative height means top down.
  const std::size_t side_length = little_endian(bytes, 14, 4) == 12 ? 2 : 4;
  const auto side_at = [&](std::size_t offset) -> std::int64_t {
    return static_cast<std::int32_t>(little_endian(bytes, offset, side_length));
  };
  return checked_image_size(side_at(18), std::abs(side_at(18 + side_length)), name);
}

Image decode_bmp(std::string_view bytes, std::string_view name) {
  const Size size = size_of_bmp(bytes, name);
  const std::uint32_t pixels_offset = little_endian(bytes, 10, 4);
  if (pixels_offset > bytes.size()) fail_truncated(name, "BMP");
  return decode_pixels(bytes, size, name, "BMP");
}

bool is_tga(std::string_view bytes) {
  constexpr std::size_t header_length = 18;
  if (bytes.size() < header_length) return false;
  constexpr std::uint32_t run_length_flag = 8;
  const std::uint32_t has_palette = little_endian(bytes, 1, 1);
  const std::uint32_t kind = little_endian(bytes, 2, 1) & ~run_length_flag;
  const std::uint32_t bits = little_endian(bytes, 16, 1);
  // The kinds are 1 for indices into a palette, 2 for colours and 3 for greys.
  return kind >= 1 && kind <= 3 && has_palette == (kind == 1 ? 1 : 0) &&
         (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

Size size_of_tga(std::string_view bytes, std::string_view name) {
  return checked_image_size(little_endian(bytes, 12, 2), little_endian(bytes, 14, 2), name);
}

Image decode_tga(std::string_view bytes, std::string_view name) {
  return decode_pixels(bytes, size_of_tga(bytes, name), name, "TGA");
}

}  // namespace daedal
