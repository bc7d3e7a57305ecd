// Reading and writing a maze as a drawing:
//
//   o---o---o
//   |     G |
//   o   o---o
//   | S     |
//   o---o---o
#include <vector>

#include "maze/fail.hpp"
#include "maze/files/dialects.hpp"
#include "maze/grid.hpp"

namespace daedal::maze {
namespace {

constexpr std::string_view post_marks = "oO+";
// Inside a drawing a post may be left out, as it often is amid the goal cells.
constexpr std::string_view missing_post_marks = " .-|";
// A dot is a wall that nobody has seen. It is taken to stand.
constexpr std::string_view level_wall_marks = "-.=_";
constexpr std::string_view upright_wall_marks = "|.";
// An entrance and an exit are closed silently. More gaps mean that part of the file is missing.
constexpr int max_outer_gaps = 2;

bool is_one_of(char mark, std::string_view marks) {
  return marks.find(mark) != std::string_view::npos;
}

// Whether a line belongs to the drawing, as opposed to a note below it such as "optimal: 72".
bool is_drawn(std::string_view line) {
  const std::string_view text = trimmed(line);
  if (text.front() == '|' || text.back() == '|') return true;
  const bool is_rule = text.find_first_not_of("-=_") == std::string_view::npos;
  return !is_rule && text.find_first_not_of(" oO+-.=_|sSgG") == std::string_view::npos;
}

class DrawingReader {
 public:
  explicit DrawingReader(LineReader lines) : lines_(lines) {
    const Line top = *lines_.next();
    const std::string_view wall = trimmed(top.text);
    indent_ = top.text.size() - wall.size();
    columns_ = wall.size();
    pitch_ = wall.find_first_of(post_marks, 1);
    if ((columns_ - 1) % pitch_ != 0) lines_.reject(top, "the posts are not evenly spaced");
    if (columns_ / pitch_ > max_side) too_large("wide");
    rows_.push_back(top);
    collect_rows();
  }

  Maze read() {
    Maze maze({static_cast<int>(columns_ / pitch_), static_cast<int>(rows_.size() / 2)});
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const int y = maze.size().height - 1 - static_cast<int>(row / 2);
      select(rows_[row]);
      if (row % 2 == 0) {
        read_north_walls(maze, y);
      } else {
        read_cells(maze, y);
      }
    }
    if (start_) maze.set_start(*start_);
    if (!goals_.empty()) maze.set_goals(goals_);
    return maze;
  }

 private:
  [[noreturn]] void too_large(std::string_view dimension) const {
    fail(ErrorKind::limit, "{}: the maze is over {} cells {}", lines_.file_name(), max_side,
         dimension);
  }

  void collect_rows() {
    std::optional<Line> note;
    while (const std::optional<Line> line = lines_.next()) {
      if (!is_drawn(line->text)) {
        if (!note) note = line;
        continue;
      }
      if (note) lines_.reject(*note, "this is neither a row of posts nor a row of cells");
      if (rows_.size() > 2 * max_side) too_large("high");
      rows_.push_back(*line);
    }
    if (rows_.size() % 2 == 0 || rows_.size() == 1) reject_uneven_rows();
  }

  // Rows of posts and of cells alternate. Names the first line where they do not.
  [[noreturn]] void reject_uneven_rows() const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (is_one_of(trimmed(rows_[row].text).front(), post_marks) == (row % 2 == 0)) continue;
      lines_.reject(rows_[row],
                    row % 2 == 0 ? "expected a row of posts" : "expected a row of cells");
    }
    lines_.reject(rows_.back(), "the drawing ends before its south wall");
  }

  // A row of full length may be indented in any way. A shorter one lines up with the top wall.
  void select(const Line& row) {
    row_ = row;
    const std::size_t own_indent = row.text.find_first_not_of(' ');
    const bool is_full = row.text.size() - own_indent == columns_;
    row_indent_ = is_full ? own_indent : std::min(own_indent, indent_);
    if (row.text.size() - row_indent_ > columns_) {
      lines_.reject(row, "the row goes on beyond the east wall");
    }
  }

  [[nodiscard]] char mark_at(std::size_t column) const {
    return row_indent_ + column < row_.text.size() ? row_.text[row_indent_ + column] : ' ';
  }

  [[noreturn]] void reject(std::size_t column, std::string_view cause) const {
    lines_.reject(row_, fmt::format("'{}' in column {} {}", mark_at(column),
                                    row_indent_ + column + 1, cause));
  }

  [[nodiscard]] bool is_wall(std::size_t column, std::string_view wall_marks) const {
    if (mark_at(column) == ' ') return false;
    if (is_one_of(mark_at(column), wall_marks)) return true;
    reject(column, fmt::format("should be a wall ('{}') or a space", wall_marks.front()));
  }

  void open(Maze& maze, Cell cell, Direction side) {
    if (maze.contains(cell) && maze.contains(neighbor(cell, side))) {
      maze.set_wall(cell, side, false);
    } else if (++outer_gaps_ > max_outer_gaps) {
      lines_.reject(row_, "the outer wall is open in many places; is part of the drawing missing?");
    }
  }

  void read_north_walls(Maze& maze, int y) {
    for (int x = 0; x <= maze.size().width; ++x) {
      const std::size_t post = static_cast<std::size_t>(x) * pitch_;
      const bool is_inner = x > 0 && x < maze.size().width;
      if (!is_one_of(mark_at(post), post_marks) &&
          !(is_inner && is_one_of(mark_at(post), missing_post_marks))) {
        reject(post, "should be a post ('o' or '+')");
      }
      if (x == maze.size().width) break;
      bool closed = false;
      for (std::size_t i = 1; i < pitch_; ++i) closed |= is_wall(post + i, level_wall_marks);
      if (!closed) open(maze, {x, y}, Direction::north);
    }
  }

  void read_cells(Maze& maze, int y) {
    for (int x = 0; x <= maze.size().width; ++x) {
      const std::size_t wall = static_cast<std::size_t>(x) * pitch_;
      if (!is_wall(wall, upright_wall_marks)) open(maze, {x, y}, Direction::west);
      for (std::size_t i = 1; i < pitch_; ++i) read_mark({x, y}, wall + i);
    }
  }

  // Other marks in a cell, such as a route or distances, mean nothing here.
  void read_mark(Cell cell, std::size_t column) {
    const char mark = mark_at(column);
    if (mark == '|') reject(column, "is not in line with the posts");
    if (mark == 'G' || mark == 'g') goals_.push_back(cell);
    if (mark == 'S' || mark == 's') {
      if (start_ && start_ != cell) reject(column, "is a second start");
      start_ = cell;
    }
  }

  LineReader lines_;
  std::vector<Line> rows_;
  std::size_t indent_ = 0;   // Of the top wall.
  std::size_t columns_ = 0;  // From the first post to the last.
  std::size_t pitch_ = 0;    // From one post to the next.

  Line row_;  // The one being read.
  std::size_t row_indent_ = 0;

  int outer_gaps_ = 0;
  std::optional<Cell> start_;
  std::vector<Cell> goals_;
};

std::string_view marks_of(const Maze& maze, Cell cell) {
  if (cell == maze.start()) return maze.is_goal(cell) ? "S G" : " S ";
  return maze.is_goal(cell) ? " G " : "   ";
}

}  // namespace

bool starts_drawing(std::string_view line) {
  const std::string_view text = trimmed(line);
  const std::size_t second_post = text.find_first_of(post_marks, 1);
  return is_one_of(text.front(), post_marks) && second_post != std::string_view::npos &&
         second_post > 1 && text.find_first_not_of(" -.=_", 1) == second_post &&
         text.find_first_of(level_wall_marks) != std::string_view::npos;
}

Maze read_drawing(LineReader lines) { return DrawingReader(lines).read(); }

std::string Maze::encode() const {
  std::string text;
  text.reserve(cell_count({4 * size_.width + 2, 2 * size_.height + 1}));
  for (int y = size_.height - 1; y >= -1; --y) {
    for (int x = 0; x < size_.width; ++x) {
      text += has_wall({x, y}, Direction::north) ? "o---" : "o   ";
    }
    text += "o\n";
    if (y < 0) break;
    for (int x = 0; x < size_.width; ++x) {
      text += has_wall({x, y}, Direction::west) ? '|' : ' ';
      text += marks_of(*this, {x, y});
    }
    text += "|\n";
  }
  return text;
}

}  // namespace daedal::maze
