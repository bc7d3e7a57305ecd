// Where mms is lenient, strict or odd, so is this: programs depend on what it does.
#include "micromouse/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "text/number.hpp"

namespace daedal::micromouse {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

Response not_understood() { return {.understood = false}; }

Response yes_or_no(bool value) { return {.reply = value ? "true" : "false"}; }

// Only spaces part words. No command has as many as are kept.
struct Words {
  std::array<std::string_view, 5> at{};
  std::size_t count = 0;
};

Words words_of(std::string_view line) {
  Words words;
  std::size_t first = line.find_first_not_of(' ');
  while (first != nowhere && words.count < words.at.size()) {
    const std::size_t end = line.find(' ', first);
    words.at[words.count++] = line.substr(first, end - first);
    first = line.find_first_not_of(' ', end);
  }
  return words;
}

std::optional<int> integer_in(std::string_view word) {
  constexpr std::string_view blanks = " \t\v\f";
  word.remove_prefix(std::min(word.find_first_not_of(blanks), word.size()));
  return text::number_in<int>(word.substr(0, word.find_last_not_of(blanks) + 1));
}

// A command's name, and how far it turns or looks, in eighths of a turn clockwise.
struct Bearing {
  std::string_view name;
  int eighths;
};

constexpr std::array sensors{Bearing{"wallFront", 0}, Bearing{"wallFrontRight", 1},
                             Bearing{"wallRight", 2}, Bearing{"wallBackRight", 3},
                             Bearing{"wallBack", 4},  Bearing{"wallBackLeft", -3},
                             Bearing{"wallLeft", -2}, Bearing{"wallFrontLeft", -1}};
constexpr std::array turns{Bearing{"turnRight", 2},   Bearing{"turnLeft", -2},
                           Bearing{"turnRight90", 2}, Bearing{"turnLeft90", -2},
                           Bearing{"turnRight45", 1}, Bearing{"turnLeft45", -1}};

std::optional<int> bearing_of(std::span<const Bearing> commands, std::string_view name) {
  const auto found = std::ranges::find(commands, name, &Bearing::name);
  return found == commands.end() ? std::nullopt : std::optional(found->eighths);
}

Response make_motion(Motion::Kind kind, const Stance& to, MouseState& state) {
  const Motion motion{kind, state.stance, to};
  state.stance = to;
  return {.reply = kind == Motion::Kind::crash ? "crash" : "ack", .motion = motion};
}

// Only where a motion ends counts, so a mouse can drive right through the goal.
Response arrive(Motion::Kind kind, const Stance& to, const Maze& maze, MouseState& state) {
  if (maze.is_goal(to.cell())) {
    state.scorecard.finish_run();
  } else if (to.cell() == Cell{}) {
    state.scorecard.abandon_run();
  }
  return make_motion(kind, to, state);
}

// A drive that meets a wall on its way stops there, and is charged in full.
Response drive(std::int64_t half_steps, const Maze& maze, MouseState& state) {
  const int wanted = half_steps > std::numeric_limits<int>::max() || half_steps < 0
                         ? 0
                         : static_cast<int>(half_steps);
  const int free = free_half_steps(maze, state.stance, wanted);
  if (free == 0) return make_motion(Motion::Kind::crash, state.stance, state);
  if (state.stance.cell() == Cell{}) state.scorecard.start_run();
  state.scorecard.add_drive(wanted);
  return arrive(free == wanted ? Motion::Kind::drive : Motion::Kind::crash,
                state.stance.ahead(free), maze, state);
}

Response acknowledge_reset(MouseState& state) {
  state.reset_is_pressed = false;
  state.scorecard.penalize_reset();
  state.scorecard.abandon_run();
  return make_motion(Motion::Kind::reset, Stance{}, state);
}

// To six digits. mms cannot tell a count that has more.
Response tell_statistic(std::string_view name, const Scorecard& scorecard) {
  const std::optional<float> value = scorecard.statistic(name);
  if (!value) return not_understood();
  const bool is_count = name != "score" && !name.ends_with("effective-distance");
  return {.reply = fmt::format("{:g}", is_count && *value >= 1e6F ? -1.0F : *value)};
}

Response answer(const Words& words, const Maze& maze, MouseState& state) {
  if (words.count > 2) return not_understood();
  const std::string_view name = words.at[0];
  const int amount = words.count == 1 ? 1 : integer_in(words.at[1]).value_or(0);
  if (const std::optional<int> eighths = bearing_of(sensors, name)) {
    const int reach = std::max(amount, 1);
    return yes_or_no(free_half_steps(maze, state.stance.turned(*eighths), reach) < reach);
  }
  if (name == "moveForward") return drive(std::int64_t{amount} * 2, maze, state);
  if (name == "moveForwardHalf") return drive(amount, maze, state);
  if (name == "getStat") return tell_statistic(words.at[1], state.scorecard);

  if (words.count != 1) return not_understood();
  if (const std::optional<int> eighths = bearing_of(turns, name)) {
    state.scorecard.add_turn();
    return arrive(Motion::Kind::turn, state.stance.turned(*eighths), maze, state);
  }
  if (name == "mazeWidth") return {.reply = std::to_string(maze.size().width)};
  if (name == "mazeHeight") return {.reply = std::to_string(maze.size().height)};
  if (name == "wasReset") return yes_or_no(state.reset_is_pressed);
  if (name == "ackReset") return acknowledge_reset(state);
  return not_understood();
}

// A mark outside the maze is understood, and draws nothing.
Response place_mark(Mark mark, std::string_view x, std::string_view y, const Maze& maze) {
  const std::optional<int> column = integer_in(x);
  const std::optional<int> row = integer_in(y);
  if (!column || !row) return not_understood();
  mark.cell = {*column, *row};
  return maze.contains(mark.cell) ? Response{.mark = mark} : Response{};
}

// A question mark stands for each UTF-8 character that is not printable ASCII.
Label label_of(std::string_view text) {
  Label label{};
  std::size_t length = 0;
  for (const char letter : text) {
    const bool continues_character = (letter & 0xC0) == 0x80;
    if (continues_character) continue;
    label[length] = letter >= ' ' && letter <= '~' ? letter : '?';
    if (++length == label.size()) break;
  }
  return label;
}

// Here each space counts, since the text may hold them. With no third one, the text is the line.
Response set_text(std::string_view line, const Maze& maze) {
  const std::size_t x = line.find(' ') + 1;
  const std::size_t y = line.find(' ', x) + 1;
  if (y == 0) return not_understood();
  const std::size_t text = line.find(' ', y) + 1;
  return place_mark({.kind = Mark::Kind::text, .label = label_of(line.substr(text))},
                    line.substr(x, y - x), line.substr(y, text == 0 ? nowhere : text - y), maze);
}

// The mark of a command that names a cell by its second and third word.
std::optional<Mark> cell_mark(const Words& words) {
  const std::string_view name = words.at[0];
  if (words.count == 3 && name == "clearColor") return Mark{.kind = Mark::Kind::color};
  if (words.count == 3 && name == "clearText") return Mark{.kind = Mark::Kind::text};
  if (words.count != 4 || words.at[3].size() != 1) return std::nullopt;

  const char letter = words.at[3].front();
  if (name == "setColor") {
    const auto* color = std::ranges::find(palette, letter, &NamedColor::letter);
    if (color == palette.end()) return std::nullopt;
    return Mark{.color = static_cast<std::uint8_t>(color - palette.begin() + 1)};
  }
  const std::size_t side = std::string_view("nesw").find(letter);
  if (side == nowhere || (name != "setWall" && name != "clearWall")) return std::nullopt;
  return Mark{.kind = name == "setWall" ? Mark::Kind::set_wall : Mark::Kind::clear_wall,
              .side = static_cast<Direction>(side)};
}

Response draw(std::string_view line, const Words& words, const Maze& maze) {
  const std::string_view name = words.at[0];
  if (name == "setText") return set_text(line, maze);
  if (words.count == 1 && name == "clearAllColor") return {.mark = Mark{Mark::Kind::no_colors}};
  if (words.count == 1 && name == "clearAllText") return {.mark = Mark{Mark::Kind::no_text}};
  const std::optional<Mark> mark = cell_mark(words);
  return mark ? place_mark(*mark, words.at[1], words.at[2], maze) : not_understood();
}

}  // namespace

Response interpret(std::string_view line, const Maze& maze, MouseState& state) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  std::string without_returns;
  if (line.find('\r') != nowhere) {
    std::erase(without_returns = line, '\r');
    line = without_returns;
  }
  const Words words = words_of(line);
  const bool draws = line.starts_with("set") || line.starts_with("clear");
  return draws ? draw(line, words, maze) : answer(words, maze, state);
}

}  // namespace daedal::micromouse
