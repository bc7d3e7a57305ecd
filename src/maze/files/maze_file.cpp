// Loading and saving mazes, and telling a file's dialect from its content.
#include <daedal/files.hpp>
#include <daedal/maze_layout.hpp>

#include "maze/fail.hpp"
#include "maze/files/dialects.hpp"
#include "text/large_file.hpp"
#include "text/number.hpp"

namespace daedal::maze {
namespace {

// The largest maze takes 134 MB as a drawing, and 310 MB as a table.
constexpr std::size_t max_file_bytes = std::size_t{384} << 20;

// Format 1 is that of contests and of other programs, which is why a saved maze does not name it.
// A later one must begin with this label and its number.
constexpr std::string_view format_label = "# daedal maze format:";
constexpr int newest_format = 1;

void check_format(std::string_view plain, std::string_view name) {
  if (!plain.starts_with(format_label)) return;
  plain.remove_prefix(format_label.size());
  const int format =
      text::number_in<int>(trimmed(plain.substr(0, plain.find_first_of("\r\n")))).value_or(0);
  if (format < 1) {
    fail(ErrorKind::bad_file, "{}, line 1: the format must be a whole number from 1", name);
  }
  if (format > newest_format) {
    fail(ErrorKind::bad_file,
         "{}, line 1: the maze has format {}, which needs a newer Daedal; this one reads up to {}",
         name, format, newest_format);
  }
}

}  // namespace

Maze Maze::load(const std::filesystem::path& path) { return load(Files(), path); }

Maze Maze::load(const Files& files, const std::filesystem::path& name) {
  const std::string origin = files.origin(name);
  const auto read = [&](std::string_view bytes) { return decode(bytes, origin); };
  return read(text::read_within_limits(files, name, max_file_bytes, read));
}

Maze Maze::decode(std::string_view bytes, std::string_view name) {
  if (bytes.empty()) fail(ErrorKind::bad_file, "{}: the file is empty", name);
  if (!text::is_text(bytes)) {
    check_format(bytes, name);  // A later format need not be text beyond its first line.
    return read_binary(bytes, name);
  }

  std::string storage;
  const std::string_view plain = text::plain_text(bytes, name, storage);
  check_format(plain, name);

  // Whatever comes before the maze is a title.
  LineReader lines(plain, name);
  for (LineReader before = lines; const std::optional<Line> line = lines.next(); before = lines) {
    if (starts_drawing(line->text)) return read_drawing(before);
    if (starts_table(line->text)) return read_table(before);
  }
  // With a mark in every byte's upper half, a binary maze passes for text.
  if (is_walled_binary(bytes)) return read_binary(bytes, name);
  fail(ErrorKind::bad_file,
       "{}: not a maze: no line is a drawing's top wall, such as o---o---o or +---+---+, or a "
       "table's row of six numbers, x y N E S W",
       name);
}

void Maze::save(const std::filesystem::path& path) const { write_file(path, encode()); }

}  // namespace daedal::maze
