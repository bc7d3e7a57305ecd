// What a program has drawn on the maze: the walls that it believes in, colours and text.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "micromouse/stance.hpp"

namespace daedal::micromouse {

struct NamedColor {
  char letter;
  std::uint32_t srgb;  // 0xRRGGBB.
};

// Capitals are the dark shades.
inline constexpr std::array<NamedColor, 17> palette{{{'k', 0x000000},
                                                     {'a', 0xA8ACB2},
                                                     {'w', 0xFFFFFF},
                                                     {'r', 0xE0302A},
                                                     {'o', 0xF08A1C},
                                                     {'y', 0xF0D428},
                                                     {'g', 0x30C040},
                                                     {'c', 0x20BCC8},
                                                     {'b', 0x2C58E8},
                                                     {'A', 0x63666B},
                                                     {'R', 0x7A1616},
                                                     {'O', 0x7E460C},
                                                     {'Y', 0x787010},
                                                     {'G', 0x146428},
                                                     {'C', 0x0E6068},
                                                     {'B', 0x182C80},
                                                     {'V', 0x5C1C78}}};

// Printable ASCII, filled up with zeros.
using Label = std::array<char, 10>;

// One drawing command. A `color` of 0 and an empty `label` clear.
struct Mark {
  enum class Kind : std::uint8_t { set_wall, clear_wall, color, text, no_colors, no_text };

  Kind kind = Kind::color;
  Cell cell{};  // In the maze.
  Direction side = Direction::north;
  std::uint8_t color = 0;  // A position in `palette`, plus 1.
  Label label{};
};

struct CellMarkings {
  std::array<bool, 4> walls{};  // By `Direction`.
  std::uint8_t color = 0;
  Label label{};

  bool operator==(const CellMarkings&) const = default;
};

class Markings {
 public:
  explicit Markings(Size size);

  // Returns whether anything changed.
  bool apply(const Mark& mark);
  void clear();

  [[nodiscard]] const CellMarkings& at(Cell cell) const;

  bool operator==(const Markings&) const = default;

 private:
  CellMarkings& edit(Cell cell);
  bool set_wall(Cell cell, Direction side, bool is_set);

  Size size_;
  std::vector<CellMarkings> cells_;
};

}  // namespace daedal::micromouse
