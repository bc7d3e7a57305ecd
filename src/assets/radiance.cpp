#include "assets/radiance.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "assets/codecs.hpp"
#include "core/fail.hpp"

namespace daedal {
namespace {

class RadianceReader {
 public:
  RadianceReader(std::string_view bytes, std::string_view name) : rest_(bytes), name_(name) {}

  RadianceImage read() {
    read_variables();
    std::string_view resolution = take_line();
    const bool upwards = resolution.starts_with('+');
    const std::int64_t height = take_side(resolution, upwards ? "+Y " : "-Y ");
    const std::int64_t width = take_side(resolution, " +X ");
    RadianceImage image{checked_image_size(width, height, name_), {}};

    // Memory is taken row by row, so that a short file cannot claim much.
    for (int y = 0; y < height; ++y) {
      image.pixels.resize(image.pixels.size() + width);
      const std::span<Pixel> row = std::span(image.pixels).last(width);
      read_row(row, y);
      if (upwards) std::ranges::reverse(row);
    }
    if (upwards) std::ranges::reverse(image.pixels);
    return image;
  }

 private:
  std::string_view take(std::size_t count) {
    if (count > rest_.size()) fail_truncated(name_, "Radiance");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  std::uint8_t take_byte() { return static_cast<std::uint8_t>(take(1).front()); }
  Pixel take_pixel() { return {take_byte(), take_byte(), take_byte(), take_byte()}; }
  std::string_view take_line() {
    const std::string_view line = take(rest_.find('\n'));
    take(1);
    return line.substr(0, line.find('\r'));
  }

  void read_variables() {
    for (std::string_view line = take_line(); !line.empty(); line = take_line()) {
      if (line.starts_with("FORMAT=") && line.find("32-bit_rle_rgbe") == std::string_view::npos) {
        fail(ErrorKind::bad_file, "{}: the Radiance file's format must be 32-bit_rle_rgbe", name_);
      }
    }
  }

  std::int64_t take_side(std::string_view& line, std::string_view label) const {
    std::int64_t side = 0;
    if (line.starts_with(label)) {
      const auto [end, error] = std::from_chars(line.begin() + label.size(), line.end(), side);
      line = {end, line.end()};
      if (error == std::errc{}) return side;
    }
    fail(ErrorKind::bad_file, "{}: the Radiance file's size must read \"-Y height +X width\"",
         name_);
  }

  void read_row(std::span<Pixel> row, int y) {
    constexpr std::size_t narrowest_packed_row = 8;
    const Pixel first = take_pixel();
    if (row.size() < narrowest_packed_row || first.r != 2 || first.g != 2 || first.b >= 128) {
      row.front() = first;
      for (Pixel& pixel : row.subspan(1)) pixel = take_pixel();
      return;
    }
    if (std::size_t{first.b} * 256 + first.a != row.size()) fail_in_row(y, "has the wrong width");
    for (const auto channel : {&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a}) {
      read_runs(row, channel, y);
    }
  }

  void read_runs(std::span<Pixel> row, std::uint8_t Pixel::*channel, int y) {
    while (!row.empty()) {
      const std::size_t code = take_byte();
      const bool repeats = code > 128;
      const std::size_t count = repeats ? code - 128 : code;
      if (count == 0 || count > row.size()) fail_in_row(y, "has a run that does not fit");
      const std::string_view values = take(repeats ? 1 : count);
      for (std::size_t i = 0; i < count; ++i) {
        row[i].*channel = static_cast<std::uint8_t>(values[repeats ? 0 : i]);
      }
      row = row.subspan(count);
    }
  }

  [[noreturn]] void fail_in_row(int y, std::string_view cause) const {
    fail(ErrorKind::bad_file, "{}: row {} of the Radiance file {}", name_, y, cause);
  }

  std::string_view rest_;
  std::string_view name_;
};

// 2^(exponent - 136), and 0 for an exponent of 0.
constexpr auto rgbe_scales = [] {
  std::array<float, 256> scales{};
  double scale = 0x1p-136;
  for (std::size_t exponent = 1; exponent < scales.size(); ++exponent) {
    scale *= 2;
    scales[exponent] = static_cast<float>(scale);
  }
  return scales;
}();

}  // namespace

bool is_radiance(std::string_view bytes) { return bytes.starts_with("#?"); }

RadianceImage decode_radiance(std::string_view bytes, std::string_view name) {
  return RadianceReader(bytes, name).read();
}

glm::vec3 light_of_rgbe(Pixel pixel) {
  return glm::vec3(pixel.r, pixel.g, pixel.b) * rgbe_scales[pixel.a];
}

}  // namespace daedal
