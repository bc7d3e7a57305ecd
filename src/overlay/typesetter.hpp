// Breaks text into lines and aligns them. It remembers what it has set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/overlay.hpp>
#include <span>
#include <string>
#include <vector>

#include "overlay/bounded_cache.hpp"
#include "overlay/paragraph.hpp"

namespace daedal::overlay {

struct PlacedGlyph {
  FontNumber font = 0;
  std::uint32_t glyph = 0;
  glm::vec2 pen{0.0F};  // Points from the top left corner of the text's box.
};

// It lasts until the typesetter is next used.
struct TextLayout {
  glm::vec2 size{0.0F};
  std::span<const PlacedGlyph> glyphs;  // Line by line, each from left to right.
};

class Typesetter {
 public:
  explicit Typesetter(FontSet& fonts);

  // The text must be valid. Its position and colour play no part.
  TextLayout set(const Text& text);
  // For when the fonts have changed.
  void forget() { cache_.clear(); }

 private:
  struct Line {
    std::size_t glyph_count;
    float width;
    float spare_share;  // How much of the room that it leaves lies on its left.
  };

  void set_paragraph(Characters characters, const Text& text);
  [[nodiscard]] bool fits(std::size_t begin, std::size_t end, const Text& text);
  [[nodiscard]] std::size_t likely_end(std::size_t begin, const Text& text) const;
  [[nodiscard]] std::size_t farthest_fitting_end(std::size_t begin, const Text& text);
  [[nodiscard]] std::size_t end_of_line(std::size_t begin, const Text& text);
  void add_line(std::size_t begin, std::size_t end, const Text& text);
  // Returns the size of all lines.
  glm::vec2 align_lines(const Text& text);

  FontSet& fonts_;
  Paragraph paragraph_;
  BoundedCache<glm::vec2, PlacedGlyph> cache_;
  std::string key_;
  std::vector<Character> characters_;
  std::vector<Line> lines_;
  std::vector<PlacedGlyph> glyphs_;
};

}  // namespace daedal::overlay
