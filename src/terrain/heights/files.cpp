// Heightmap files: images, SRTM tiles and raw samples.
#include <array>
#include <cmath>
#include <daedal/files.hpp>
#include <daedal/heightmap.hpp>
#include <string>

#include "terrain/checks.hpp"
#include "terrain/heights/grid.hpp"
#include "terrain/limits.hpp"
#include "text/grey_image.hpp"
#include "text/large_file.hpp"
#include "text/text_file.hpp"

namespace daedal::terrain {
namespace {

constexpr float default_spacing = 30;
// Above the largest heightmap as an uncompressed 8-bit colour picture.
constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

std::uint16_t word_at(std::string_view bytes, std::size_t index, bool big_endian) {
  const auto first = static_cast<std::uint8_t>(bytes[2 * index]);
  const auto second = static_cast<std::uint8_t>(bytes[2 * index + 1]);
  return static_cast<std::uint16_t>(big_endian ? first * 256 + second : second * 256 + first);
}

std::size_t samples_in(Size size) { return std::size_t(size.width) * size.height; }

// Of a tile's middle in degrees, from the likes of "n42e001" anywhere in its name.
std::optional<float> latitude_in(std::string_view name) {
  constexpr std::size_t length = 7;
  const auto are_digits = [](std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  for (; name.size() >= length; name.remove_prefix(1)) {
    if ((name[0] != 'n' && name[0] != 's') || (name[3] != 'e' && name[3] != 'w')) continue;
    if (!are_digits(name.substr(1, 2)) || !are_digits(name.substr(4, 3))) continue;
    const int south_edge = ((name[1] - '0') * 10 + name[2] - '0') * (name[0] == 's' ? -1 : 1);
    if (south_edge >= -90 && south_edge < 90) return float(south_edge) + 0.5F;
  }
  return std::nullopt;
}

// Eastwards and southwards, on the WGS 84 ellipsoid.
glm::vec2 metres_per_degree(float latitude) {
  constexpr float at_equator = 111319.49F;
  constexpr float eccentricity_squared = 0.00669438F;
  const float height = sine(radians(latitude));
  const float squash = 1 - eccentricity_squared * height * height;
  return glm::vec2(cosine(radians(latitude)), (1 - eccentricity_squared) / squash) *
         (at_equator / std::sqrt(squash));
}

Grid read_tile(std::string_view bytes, std::string_view name, const HeightmapOptions& options) {
  if (options.height_range) {
    fail(ErrorKind::invalid_argument, "{}: an .hgt tile has true heights, and takes no range",
         name);
  }
  // Three seconds of arc, one, and one with half the columns, as above 50 degrees.
  constexpr std::array<Size, 3> sizes{{{1201, 1201}, {3601, 3601}, {1801, 3601}}};
  const auto size =
      std::ranges::find(sizes, bytes.size(), [](Size s) { return 2 * samples_in(s); });
  if (size == sizes.end()) {
    fail(ErrorKind::bad_file,
         "{}: the file is truncated, or no SRTM tile: it has {} bytes, where 1201x1201 samples "
         "take {} and 3601x3601 take {}",
         name, bytes.size(), 2 * samples_in(sizes[0]), 2 * samples_in(sizes[1]));
  }
  const auto latitude =
      latitude_in(text::in_lower_case(std::filesystem::path(name).filename().string()));
  if (!latitude && !options.spacing) {
    fail(ErrorKind::bad_file,
         "{}: the name does not say where the tile lies, as N42E001.hgt does; rename it, or give "
         "the spacing",
         name);
  }
  constexpr std::int16_t void_mark = -32768;
  std::vector<float> heights(samples_in(*size));
  for (std::size_t index = 0; index < heights.size(); ++index) {
    const auto metres = static_cast<std::int16_t>(word_at(bytes, index, true));
    heights[index] = metres == void_mark ? std::numeric_limits<float>::quiet_NaN() : float(metres);
  }
  const glm::vec2 cells(size->width - 1, size->height - 1);
  return {std::move(heights), *size,
          options.spacing ? glm::vec2(*options.spacing) : metres_per_degree(*latitude) / cells,
          name};
}

// From samples between 0 and 65535, which `sample(index)` gives.
template <typename Sample>
Grid scale_samples(Size size, std::string_view name, const HeightmapOptions& options,
                   const Sample& sample) {
  const float spacing = options.spacing.value_or(default_spacing);
  check_between(fmt::format("{}: the spacing", name), spacing, min_spacing, max_metres);
  const float side = float(std::max(size.width, size.height) - 1) * spacing;
  const Range range = options.height_range.value_or(Range{0, std::min(side / 10, max_metres)});
  check_range(fmt::format("{}: the height range", name), range, {-max_metres, max_metres});
  const double step = (double{range.max} - range.min) / 65535;
  std::vector<float> heights(samples_in(size));
  for (std::size_t index = 0; index < heights.size(); ++index) {
    heights[index] = static_cast<float>(range.min + step * sample(index));
  }
  return {std::move(heights), size, glm::vec2(spacing), name};
}

Size size_of_raw(std::size_t length, std::string_view name, const HeightmapOptions& options) {
  const auto side = static_cast<int>(std::sqrt(double(length) / 2));
  const Size size = options.size.value_or(Size{side, side});
  if (options.size) check_size(size, name);
  if (2 * samples_in(size) != length) {
    fail(ErrorKind::bad_file, "{}: {} bytes are not {}", name, length,
         options.size ? fmt::format("{}x{} 16-bit samples, which take {}", size.width, size.height,
                                    2 * samples_in(size))
                      : "a square of 16-bit samples: the file is truncated, or needs its size");
  }
  check_size(size, name, ErrorKind::bad_file);
  return size;
}

Grid read_raw(std::string_view bytes, std::string_view name, const HeightmapOptions& options) {
  const Size size = size_of_raw(bytes.size(), name, options);
  return scale_samples(size, name, options, [&](std::size_t index) {
    return word_at(bytes, index, options.big_endian);
  });
}

// What people who look for heights are likely to be given instead.
void refuse_other_formats(std::string_view bytes, std::string_view name) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B\x08")) {
    fail(ErrorKind::bad_file, "{}: this is a compressed archive; unpack it first", name);
  }
  if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) {
    fail(ErrorKind::bad_file, "{}: TIFF is not read; convert it to a 16-bit PNG file", name);
  }
}

// Tiles and raw files have no signature, so only their names tell.
enum class HeightFormat { png, raw, tile, other_image };

HeightFormat height_format_of(std::string_view start, std::string_view name) {
  if (start.starts_with("\x89PNG\r\n")) return HeightFormat::png;
  const std::string ending = text::in_lower_case(std::filesystem::path(name).extension().string());
  if (ending == ".raw" || ending == ".r16") return HeightFormat::raw;
  return ending == ".hgt" ? HeightFormat::tile : HeightFormat::other_image;
}

// From a file's first bytes and its length.
void check_limits(std::string_view start, const std::filesystem::path& path,
                  const HeightmapOptions& options) {
  const HeightFormat format = height_format_of(start, path.string());
  if (format == HeightFormat::raw) {
    std::error_code gone;
    const std::size_t length = file_size(path, gone);
    if (!gone) size_of_raw(length, path.string(), options);
  } else if (format != HeightFormat::tile) {
    GreyImage::decode(start, path.string());
  }
}

Grid read_heights(std::string_view bytes, std::string_view name, const HeightmapOptions& options) {
  if (bytes.empty()) fail(ErrorKind::bad_file, "{}: the file is empty", name);
  const HeightFormat format = height_format_of(bytes, name);
  if (format == HeightFormat::raw) return read_raw(bytes, name, options);
  if (options.size || options.big_endian) {
    fail(ErrorKind::invalid_argument, "{}: a size and a byte order are for .raw and .r16 files",
         name);
  }
  refuse_other_formats(bytes, name);
  if (format == HeightFormat::tile) return read_tile(bytes, name, options);

  GreyImage image;
  try {
    image = GreyImage::decode(bytes, name);
  } catch (const Error& error) {
    if (format == HeightFormat::png || error.kind() != ErrorKind::bad_file) throw;
    fail(error.kind(), "{}; other heightmaps' names end in .hgt, .raw or .r16", error.what());
  }
  check_size(image.size, name, ErrorKind::bad_file);
  return scale_samples(image.size, name, options,
                       [&](std::size_t index) { return image.values[index]; });
}

}  // namespace

Heightmap Heightmap::load(const std::filesystem::path& path, const HeightmapOptions& options) {
  return load(Files(), path, options);
}

Heightmap Heightmap::load(const Files& files, const std::filesystem::path& name,
                          const HeightmapOptions& options) {
  const std::string origin = files.origin(name);
  const auto check = [&](std::string_view start) { check_limits(start, origin, options); };
  return decode(text::read_within_limits(files, name, max_file_bytes, check), origin, options);
}

Heightmap Heightmap::decode(std::string_view bytes, std::string_view name,
                            const HeightmapOptions& options) {
  return Heightmap(std::make_shared<Grid>(read_heights(bytes, name, options)));
}

}  // namespace daedal::terrain
