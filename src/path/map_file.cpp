// Reading Moving AI maps, and telling them from mazes.
#include <daedal/files.hpp>
#include <daedal/path.hpp>

#include "path/fields.hpp"
#include "path/map_data.hpp"
#include "text/fail.hpp"
#include "text/large_file.hpp"
#include "text/text_file.hpp"

namespace daedal::path {
namespace {

using text::Line;
using text::LineReader;

// As for mazes. The largest map takes 67 MB.
constexpr std::size_t max_map_bytes = std::size_t{384} << 20;

std::vector<std::string_view> header_fields(const Line& line) {
  constexpr std::size_t longest = 200;
  return split_fields(line.text.substr(0, longest), " :=,;\"");
}

// Skips a title, if there is one. Returns whether a map's header comes next.
bool find_header(LineReader& lines) {
  constexpr int max_title_lines = 20;
  for (int i = 0; i <= max_title_lines; ++i) {
    const LineReader before = lines;
    const std::optional<Line> line = lines.next();
    if (!line) break;
    const std::vector<std::string_view> fields = header_fields(*line);
    if (fields.size() != 2) continue;
    if (is_word(fields[0], "type") || is_word(fields[0], "height") || is_word(fields[0], "width")) {
      lines = before;
      return true;
    }
  }
  return false;
}

// Reads up to and including the line `map`.
Size read_header(LineReader& lines) {
  Size size;
  while (const std::optional<Line> line = lines.next()) {
    const std::vector<std::string_view> fields = header_fields(*line);
    const auto is_key = [&](std::string_view key, std::size_t count) {
      return fields.size() == count && is_word(fields[0], key);
    };
    if (is_key("map", 1)) {
      if (size.height == 0) lines.reject(*line, "the header has no 'height'");
      if (size.width == 0) lines.reject(*line, "the header has no 'width'");
      check_map_size(size, fmt::format("{}: a map", lines.file_name()));
      return size;
    }
    if (is_key("height", 2) || is_key("width", 2)) {
      int& side = is_key("height", 2) ? size.height : size.width;
      if (side != 0) lines.reject(*line, fmt::format("a second '{}'", fields[0]));
      side = number_in<int>(fields[1]).value_or(0);
      if (side > 0) continue;
      lines.reject(*line, fmt::format("the {} must be a whole number from 1 to {}, not '{}'",
                                      fields[0], max_side, excerpt(fields[1])));
    }
    if (!is_key("type", 2)) {
      lines.reject(*line, fmt::format("expected 'type', 'height', 'width' or 'map', not '{}'",
                                      excerpt(line->text)));
    }
    if (!is_word(fields[1], "octile")) {
      lines.reject(*line, fmt::format("the type must be 'octile', not '{}'", excerpt(fields[1])));
    }
  }
  text::fail(ErrorKind::bad_file, "{}: the file ends before the line 'map'", lines.file_name());
}

void read_row(const LineReader& lines, const Line& line, const MapOptions& options, Grid& grid) {
  const std::string_view row = text::trimmed(line.text);
  if (row.size() != static_cast<std::size_t>(grid.size.width)) {
    lines.reject(line, fmt::format("the row has {} cells, but the width is {}", row.size(),
                                   grid.size.width));
  }
  for (const char& cell : row) {
    switch (cell) {
      case '.':
      case 'G':
      case 'g':
        grid.costs.push_back(1);
        break;
      case 'S':
      case 's':
        grid.costs.push_back(options.swamp_cost);
        break;
      case '@':
      case 'O':
      case 'o':
      case 'T':
      case 't':
        grid.costs.push_back(0);
        break;
      case 'W':
      case 'w':
        grid.water.resize(static_cast<std::size_t>(grid.size.width) * grid.size.height);
        grid.water[grid.costs.size()] = true;
        grid.costs.push_back(1);
        break;
      default:
        lines.reject(line, fmt::format("'{}' in column {} is none of . G S @ O T W", cell,
                                       &cell - line.text.data() + 1));
    }
  }
}

Grid read_grid(LineReader& lines, const MapOptions& options) {
  Grid grid{.size = read_header(lines), .connectivity = options.connectivity};
  for (int y = 0; y < grid.size.height; ++y) {
    const std::optional<Line> line = lines.next();
    if (!line) {
      text::fail(ErrorKind::bad_file, "{}: the file ends after {} of the map's {} rows",
                 lines.file_name(), y, grid.size.height);
    }
    read_row(lines, *line, options, grid);
  }
  if (const std::optional<Line> line = lines.next()) {
    lines.reject(*line, fmt::format("more rows than the height of {}", grid.size.height));
  }
  return grid;
}

bool is_maze(std::string_view bytes) {
  try {
    static_cast<void>(maze::Maze::decode(bytes, {}));
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Map Map::load(const std::filesystem::path& path, const MapOptions& options) {
  return load(Files(), path, options);
}

Map Map::load(const Files& files, const std::filesystem::path& name, const MapOptions& options) {
  const std::string origin = files.origin(name);
  const auto read = [&](std::string_view bytes) { return decode(bytes, origin, options); };
  return read(text::read_within_limits(files, name, max_map_bytes, read));
}

Map Map::decode(std::string_view bytes, std::string_view name, const MapOptions& options) {
  if (text::is_text(bytes)) {
    std::string storage;
    LineReader lines(text::plain_text(bytes, name, storage), name);
    try {
      if (find_header(lines)) return Map(read_grid(lines, options));
    } catch (const Error&) {
      if (!is_maze(bytes)) throw;  // A maze's title may look like a header.
    }
  }
  try {
    return Map(maze::Maze::decode(bytes, name));
  } catch (const Error& error) {
    // What goes wrong within a maze that was recognised needs no more words.
    if (std::string_view(error.what()).find("not a maze") == std::string_view::npos) throw;
    text::fail(error.kind(), "{}; nor a Moving AI map, which begins with 'type octile'",
               error.what());
  }
}

}  // namespace daedal::path
