// Reading the dialects that list each cell's four walls: tables and binary files.
#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "maze/fail.hpp"
#include "maze/files/dialects.hpp"
#include "maze/grid.hpp"

namespace daedal::maze {
namespace {

// Both dialects give every inner wall twice. This builds the maze and checks that they agree.
class CellList {
 public:
  explicit CellList(Size size) : maze_(size), listed_(cell_count(size)) {}

  [[nodiscard]] bool has(Cell cell) const { return listed_[cell_index(maze_.size(), cell)]; }

  // `walls` has a bit for each `Direction`. Returns what is wrong, if anything.
  std::optional<std::string> add(Cell cell, unsigned walls) {
    if (has(cell)) return fmt::format("cell ({}, {}) is listed twice", cell.x, cell.y);
    listed_[cell_index(maze_.size(), cell)] = true;
    for (const Direction side : all_directions) {
      const Cell other = neighbor(cell, side);
      if (!maze_.contains(other)) continue;
      const bool closed = (walls >> static_cast<unsigned>(side) & 1U) != 0;
      if (has(other) && maze_.has_wall(cell, side) != closed) {
        return fmt::format("cells ({}, {}) and ({}, {}) disagree about the wall between them",
                           cell.x, cell.y, other.x, other.y);
      }
      maze_.set_wall(cell, side, closed);
    }
    return std::nullopt;
  }

  Maze take() { return std::move(maze_); }

 private:
  Maze maze_;
  std::vector<bool> listed_;
};

constexpr std::string_view separators = " ,;:|\"'()[]";

using Numbers = std::array<int, 6>;

// The six whole numbers that a line begins with. Further columns mean nothing here.
std::optional<Numbers> numbers_in(std::string_view line) {
  Numbers numbers{};
  for (int& number : numbers) {
    line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), number);
    if (error != std::errc{}) return std::nullopt;
    line.remove_prefix(static_cast<std::size_t>(end - line.data()));
    if (line.starts_with(".0")) {
      line.remove_prefix(std::min(line.find_first_not_of('0', 1), line.size()));
    }
  }
  if (line.starts_with('.')) return std::nullopt;
  return numbers;
}

// Where x, y, N, E, S and W stand in a row, if the line is a header that names them all.
std::optional<Numbers> columns_in(std::string_view line) {
  constexpr std::array<std::string_view, 6> names{"x", "y", "north", "east", "south", "west"};
  const auto is_same_letter = [](char any, char lower) { return (any | ' ') == lower; };
  Numbers columns{};
  columns.fill(-1);
  for (int column = 0; column < 6; ++column) {
    line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(separators));
    line.remove_prefix(word.size());
    const auto* name = std::ranges::find_if(names, [&](std::string_view whole) {
      return std::ranges::equal(word, word.size() == 1 ? whole.substr(0, 1) : whole,
                                is_same_letter);
    });
    if (name == names.end() || columns[name - names.begin()] >= 0) return std::nullopt;
    columns[name - names.begin()] = column;
  }
  return columns;
}

bool is_wall_flag(int number) { return number == 0 || number == 1; }

// Lines of other words are passed over: a lost row would show as a lost cell.
bool is_meant_as_row(std::string_view line) {
  const std::size_t first = line.find_first_not_of('-', line.find_first_not_of(separators));
  return first != std::string_view::npos && line[first] >= '0' && line[first] <= '9';
}

// Calls `visit(line, cell, walls)` for each row.
template <typename Visit>
void for_each_row(LineReader lines, const Visit& visit) {
  Numbers columns{0, 1, 2, 3, 4, 5};
  while (const std::optional<Line> line = lines.next()) {
    if (!is_meant_as_row(line->text)) {
      columns = columns_in(line->text).value_or(columns);
      continue;
    }
    const std::optional<Numbers> numbers = numbers_in(line->text);
    if (!numbers) lines.reject(*line, "expected six whole numbers, x y N E S W");
    const Cell cell{(*numbers)[columns[0]], (*numbers)[columns[1]]};
    if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) >= max_side) {
      lines.reject(*line, fmt::format("x and y must be from 0 to {}", max_side - 1),
                   std::min(cell.x, cell.y) < 0 ? ErrorKind::bad_file : ErrorKind::limit);
    }
    unsigned walls = 0;
    for (unsigned side = 0; side < 4; ++side) {
      const int wall = (*numbers)[columns[2 + side]];
      if (!is_wall_flag(wall)) {
        lines.reject(*line, fmt::format("a wall is 0 or 1, not {}", wall));
      }
      walls |= static_cast<unsigned>(wall) << side;
    }
    visit(*line, cell, walls);
  }
}

// Of a binary maze: 16 cells, or 32 in the half-size contest; 0 if the length fits neither.
int binary_side(std::string_view bytes) {
  for (const int side : {16, 32}) {
    if (bytes.size() == cell_count({side, side})) return side;
  }
  return 0;
}

}  // namespace

bool starts_table(std::string_view line) {
  if (columns_in(line)) return true;
  // A date in a title, or the column numbers over a drawing, may be six numbers too.
  const std::optional<Numbers> numbers = numbers_in(line);
  return numbers && std::all_of(numbers->begin() + 2, numbers->end(), is_wall_flag);
}

Maze read_table(LineReader lines) {
  Size size;
  for_each_row(lines, [&](const Line&, Cell cell, unsigned) {
    size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
  });
  if (size == Size{}) fail(ErrorKind::bad_file, "{}: the table has no rows", lines.file_name());
  CellList cells(size);
  for_each_row(lines, [&](const Line& line, Cell cell, unsigned walls) {
    if (const auto problem = cells.add(cell, walls)) lines.reject(line, *problem);
  });
  for (int x = 0; x < size.width; ++x) {
    for (int y = 0; y < size.height; ++y) {
      if (cells.has({x, y})) continue;
      fail(ErrorKind::bad_file, "{}: cell ({}, {}) of this {}x{} maze has no row",
           lines.file_name(), x, y, size.width, size.height);
    }
  }
  return cells.take();
}

bool is_walled_binary(std::string_view bytes) {
  const int side = binary_side(bytes);
  const auto has_wall = [&](int x, int y, Direction way) {
    return (static_cast<std::uint8_t>(bytes[x * side + y]) >> static_cast<unsigned>(way) & 1U) != 0;
  };
  for (int along = 0; along < side; ++along) {
    if (!has_wall(along, side - 1, Direction::north) ||
        !has_wall(side - 1, along, Direction::east) || !has_wall(along, 0, Direction::south) ||
        !has_wall(0, along, Direction::west)) {
      return false;
    }
  }
  return side != 0;
}

Maze read_binary(std::string_view bytes, std::string_view file_name) {
  const int side = binary_side(bytes);
  if (side == 0) {
    fail(ErrorKind::bad_file,
         "{}: not a maze: it is not text, and a binary maze has 256 or 1024 bytes, not {}",
         file_name, bytes.size());
  }
  // Some programs keep marks of their own in a byte's upper half.
  CellList cells({side, side});
  for (int i = 0; i < side * side; ++i) {
    if (const auto problem = cells.add({i / side, i % side}, static_cast<std::uint8_t>(bytes[i]))) {
      fail(ErrorKind::bad_file, "{}, byte {}: {}", file_name, i, *problem);
    }
  }
  return cells.take();
}

}  // namespace daedal::maze
