// Images, panoramas and heightmaps.
#include <cmath>
#include <daedal/error.hpp>
#include <daedal/heightmap.hpp>
#include <daedal/image.hpp>

#include "assets/codecs.hpp"
#include "assets/image_files.hpp"
#include "assets/radiance.hpp"
#include "reader.hpp"

namespace daedal::fuzz {
namespace {

using test::bytes_of;

std::vector<std::string> image_seeds() {
  Image image({5, 3}, {200, 100, 50, 128});
  image.at(2, 1) = {};
  const std::string rows = bytes_of({0, 1, 2, 3, 4, 1, 5, 6, 7, 8});
  return {image.encode(ImageFormat::png),
          image.encode(ImageFormat::jpeg),
          test::png_file({.size = {2, 2}, .bit_depth = 16, .rows = rows}),
          test::jpeg_file({.top_left_block = "abc", .progressive = true, .orientation = 6}),
          test::bmp_file({2, 2}, 24, {}, std::string(16, 'a')),
          test::bmp_file({2, 2}, 8, "abc.def.", bytes_of({0, 1, 0, 0, 1, 0, 0, 0})),
          test::tga_file({2, 2}, 2, 32, 8, std::string(16, 'b')),
          test::tga_file({2, 2}, 10, 24, 32, bytes_of({0x82, 1, 2, 3, 0, 4, 5, 6}))};
}

// Within the limits, a few bytes can hold an image that takes seconds, and shows nothing new.
bool is_slow_image(std::string_view bytes) {
  try {
    const Size size = size_of_image_file(bytes, "image");
    return size.width * size.height > 256 * 256;
  } catch (const Error&) {
    return false;
  }
}

void read_image(std::string_view bytes) {
  if (is_radiance(bytes)) {
    const RadianceImage image = decode_radiance(bytes, "panorama");
    require(std::ssize(image.pixels) == image.size.width * image.size.height,
            "no pixel is missing");
  } else if (!is_slow_image(bytes)) {
    const Image image = Image::decode(bytes);
    const Size claimed = size_of_image_file(bytes, "image");
    require(std::ssize(image.pixels()) == claimed.width * claimed.height, "the header is believed");
    require(Image::decode(image.encode(ImageFormat::png)) == image, "PNG loses nothing");
  }
}

// An SRTM tile has one length, so the bytes are repeated to fill it.
std::string filled_tile(std::string_view bytes) {
  constexpr std::size_t length = std::size_t{2} * 1201 * 1201;
  std::string tile(bytes);
  while (!tile.empty() && tile.size() < length) tile += tile;
  return tile.substr(0, length);
}

// The first line is the file's name, and the rest its content.
void read_heightmap(std::string_view bytes) {
  const std::string_view name = bytes.substr(0, bytes.find('\n'));
  bytes.remove_prefix(std::min(name.size() + 1, bytes.size()));
  if (name.find('\0') != std::string_view::npos || is_slow_image(bytes)) return;
  // A tile takes as long as thousands of other files, so only a short one is filled.
  const bool is_tile = name.ends_with(".hgt") && bytes.size() == 6;
  const auto land = terrain::Heightmap::decode(is_tile ? filled_tile(bytes) : bytes, name);
  const Bounds bounds = land.bounds();
  const glm::vec3 middle = (bounds.min + bounds.max) / 2.0F;
  require(std::isfinite(land.height_at(middle.x, middle.z)), "a height is a number");
  require(land.normal_at(middle.x, middle.z).y > 0, "the ground faces up");
  require(land.cast({{middle.x, bounds.max.y + 1, middle.z}, {0, -1, 0}}).has_value(),
          "a ray from above meets the ground");
}

}  // namespace

Reader image_reader() {
  Reader reader{.seeds = image_seeds(), .words = {"+Y ", "Exif", "tRNS"}, .read = read_image};
  const std::string header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";
  reader.seeds.push_back(header + "-Y 1 +X 2\nabcdefgh");
  reader.seeds.push_back(header + "+Y 1 +X 8\n" +
                         bytes_of({2, 2, 0, 8, 136, 1, 136, 2, 134, 3, 2, 4, 5, 136, 128}));
  return reader;
}

Reader heightmap_reader() {
  Reader reader{.seeds = {"a.r16\nabcdefgh", "A.RAW\n" + std::string(2 * 9 * 9, 'h'),
                          "S89W179.hgt\n" + bytes_of({0, 9, 0x80, 0, 0x7F, 0xFF})},
                .words = {".hgt", ".raw", "n42e001", "PK\x03\x04"},
                .read = read_heightmap};
  for (const std::string& image : image_seeds()) reader.seeds.push_back("image\n" + image);
  return reader;
}

}  // namespace daedal::fuzz
