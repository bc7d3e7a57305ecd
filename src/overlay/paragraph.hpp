// One paragraph: the direction, script and font of each character, and the glyphs of any line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/overlay.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "overlay/font_set.hpp"
#include "overlay/unicode.hpp"

struct hb_buffer_t;  // NOLINT(readability-identifier-naming)

namespace daedal::overlay {

struct ShapedGlyph {
  FontNumber font = 0;
  std::uint32_t glyph = 0;
  // In units from the left end of the line's baseline, rightwards and downwards.
  std::int64_t x = 0;
  std::int32_t y = 0;
};

// It keeps its memory from one paragraph to the next.
class Paragraph {
 public:
  explicit Paragraph(FontSet& fonts);

  void assign(Characters text, TextDirection direction);
  [[nodiscard]] Characters text() const { return text_; }
  [[nodiscard]] bool is_right_to_left() const { return is_right_to_left_; }

  // Shapes the characters from `begin` to before `end` as one line, and returns its width in units.
  // Spaces at its end take no room, and a soft hyphen there shows if the paragraph goes on.
  std::int64_t shape_line(std::size_t begin, std::size_t end);
  // Those of the latest line, from left to right.
  [[nodiscard]] std::span<const ShapedGlyph> glyphs() const { return glyphs_; }
  // How far a character moved the pen when it was last shaped, in units. In another line that may
  // differ a little.
  [[nodiscard]] std::int64_t latest_advance(std::size_t index) const { return advances_[index]; }

 private:
  // Characters that are shaped together.
  struct Run {
    bool operator==(const Run&) const = default;

    std::size_t begin;
    std::size_t end;
  };

  void find_levels(TextDirection direction);
  void find_scripts();
  void choose_fonts();
  void choose_fonts_for_word(Run word);
  void spread_scripts();

  void cut_into_runs(std::size_t begin, std::size_t end);
  void order_runs_from_the_left();
  // Returns where the pen ends.
  std::int64_t shape_run(Run run, std::int64_t pen);

  FontSet& font_set_;
  std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_;
  bool is_right_to_left_ = false;

  // An entry for each character.
  std::vector<Character> text_;
  std::vector<std::uint32_t> bidi_types_;
  std::vector<std::uint32_t> brackets_;
  std::vector<signed char> levels_;  // Odd ones run from right to left.
  std::vector<std::uint32_t> scripts_;
  std::vector<FontNumber> fonts_;
  std::vector<std::int64_t> advances_;

  // Of the latest line.
  std::optional<Run> line_;
  std::int64_t line_width_ = 0;
  std::vector<Run> runs_;
  std::vector<ShapedGlyph> glyphs_;
};

}  // namespace daedal::overlay
