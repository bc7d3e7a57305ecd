// Images in memory, and the choice of codec for their files.
#include <algorithm>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <limits>

#include "assets/codecs.hpp"
#include "core/checks.hpp"
#include "core/fail.hpp"
#include "text/grey_image.hpp"
#include "text/large_file.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// Enough for the largest image, uncompressed; and stb_image counts bytes in an `int`.
constexpr std::size_t max_file_bytes = std::numeric_limits<int>::max();

ImageFormat format_of(const std::filesystem::path& path) {
  const std::string extension = text::in_lower_case(path.extension().string());
  if (extension == ".png") return ImageFormat::png;
  if (extension == ".jpg" || extension == ".jpeg") return ImageFormat::jpeg;
  fail(ErrorKind::invalid_argument, "cannot write {}: the name must end in .png, .jpg or .jpeg",
       path.string());
}

struct ImageCodec {
  Size (*size)(std::string_view bytes, std::string_view name);
  Image (*decode)(std::string_view bytes, std::string_view name);
};

ImageCodec codec_for_file(std::string_view bytes, std::string_view name) {
  if (bytes.empty()) fail(ErrorKind::bad_file, "{}: the file is empty", name);
  check_file_size(name, bytes.size(), max_file_bytes);
  if (is_png(bytes)) return {size_of_png, decode_png};
  if (is_jpeg(bytes)) return {size_of_jpeg, decode_jpeg};
  if (is_bmp(bytes)) return {size_of_bmp, decode_bmp};
  if (is_tga(bytes)) return {size_of_tga, decode_tga};
  fail(ErrorKind::bad_file, "{}: not a PNG, JPEG, BMP or TGA image", name);
}

}  // namespace

Size size_of_image_file(std::string_view bytes, std::string_view name) {
  return codec_for_file(bytes, name).size(bytes, name);
}

Size checked_image_size(std::int64_t width, std::int64_t height, std::string_view name,
                        int max_side) {
  if (width < 1 || height < 1) {
    fail(ErrorKind::bad_file, "{}: an image of {}x{} has no pixels", name, width, height);
  }
  if (std::max(width, height) > max_side) {
    fail(ErrorKind::limit, "{}: the image is {}x{}, and the limit is {} pixels a side", name, width,
         height, max_side);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void fail_truncated(std::string_view name, std::string_view format) {
  fail(ErrorKind::bad_file, "{}: the {} file is truncated", name, format);
}

Image::Image(Size size, Pixel fill) : size_(size) {
  check_sides("an image", size);
  pixels_.assign(offset(0, size.height), fill);
}

Image Image::load(const std::filesystem::path& path) { return load(Files(), path); }

Image Image::load(const Files& files, const std::filesystem::path& name) {
  const std::string origin = files.origin(name);
  const auto check = [&](std::string_view start) { size_of_image_file(start, origin); };
  return decode(text::read_within_limits(files, name, max_file_bytes, check), origin);
}

Image Image::decode(std::string_view bytes, std::string_view name) {
  return codec_for_file(bytes, name).decode(bytes, name);
}

GreyImage GreyImage::decode(std::string_view bytes, std::string_view name) {
  if (is_png(bytes)) return decode_grey_png(bytes, name);
  const Image image = Image::decode(bytes, name);
  GreyImage grey{image.size(), std::vector<std::uint16_t>(image.pixels().size())};
  std::ranges::transform(image.pixels(), grey.values.begin(), [](Pixel pixel) {
    return static_cast<std::uint16_t>((pixel.r + pixel.g + pixel.b) * (65535 / 255) / 3);
  });
  return grey;
}

void Image::save(const std::filesystem::path& path) const {
  write_file(path, encode(format_of(path)));
}

std::string Image::encode(ImageFormat format) const {
  if (pixels_.empty()) fail(ErrorKind::invalid_argument, "cannot encode an image with no pixels");
  return format == ImageFormat::png ? encode_png(*this) : encode_jpeg(*this);
}

}  // namespace daedal
