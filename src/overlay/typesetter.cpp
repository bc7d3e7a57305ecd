#include "overlay/typesetter.hpp"

#include <algorithm>

namespace daedal::overlay {
namespace {

// In points. A width that was measured still fits after a margin is added and taken off again.
constexpr float width_tolerance = 1.0F / 256;

// A break before the farthest fitting end is too wide only by the hyphen that it shows. After this
// many the hyphen may overhang, or a run of soft hyphens would take time by the cube of its length.
constexpr int most_tried_ends = 8;

// All that a layout depends on, but for the characters.
struct LayoutKey {
  FontNumber font;
  float size;
  float width;
  float line_height;
  TextAlignment alignment;
  TextDirection direction;
};

float in_points(std::int64_t units, const Text& text) {
  return static_cast<float>(units) / units_per_em * text.size;
}

bool is_within_width(std::int64_t units, const Text& text) {
  return in_points(units, text) <= text.width + width_tolerance;
}

float spare_share_of(TextAlignment alignment, bool is_right_to_left) {
  if (alignment == TextAlignment::center) return 0.5F;
  const TextAlignment right_side = is_right_to_left ? TextAlignment::start : TextAlignment::end;
  return alignment == TextAlignment::right || alignment == right_side ? 1 : 0;
}

}  // namespace

Typesetter::Typesetter(FontSet& fonts)
    : fonts_(fonts),
      paragraph_(fonts),
      cache_({.entries = 4096, .key_bytes = std::size_t{512} << 10U, .items = 1U << 17U}) {}

TextLayout Typesetter::set(const Text& text) {
  key_ = bytes_of(LayoutKey{fonts_.main(), text.size, text.width, text.line_height, text.alignment,
                            text.direction});
  key_ += text.text;
  const auto* entry = cache_.find(key_);
  if (entry == nullptr) {
    lines_.clear();
    glyphs_.clear();
    decode_text(text.text, characters_);
    for (auto begin = characters_.begin();;) {
      const auto end = std::find(begin, characters_.end(), Character{'\n'});
      set_paragraph({begin, end}, text);
      if (end == characters_.end()) break;
      begin = end + 1;
    }
    const glm::vec2 size = align_lines(text);
    entry = &cache_.add(key_, size, glyphs_);
  }
  return {entry->head, entry->items};
}

void Typesetter::set_paragraph(Characters characters, const Text& text) {
  paragraph_.assign(characters, text.direction);
  if (characters.empty() || fits(0, characters.size(), text)) {
    return add_line(0, characters.size(), text);
  }
  for (std::size_t begin = 0; begin < characters.size();) {
    const std::size_t end = end_of_line(begin, text);
    add_line(begin, end, text);
    begin = end;
  }
}

bool Typesetter::fits(std::size_t begin, std::size_t end, const Text& text) {
  return is_within_width(paragraph_.shape_line(begin, end), text);
}

// Where the line would end if widths added up. It is past `begin`.
std::size_t Typesetter::likely_end(std::size_t begin, const Text& text) const {
  const Characters characters = paragraph_.text();
  std::int64_t pen = paragraph_.latest_advance(begin);
  std::size_t end = begin + 1;
  for (; end < characters.size(); ++end) {
    pen += paragraph_.latest_advance(end);
    if (!is_within_width(pen, text) && !is_breaking_space(characters[end])) break;
  }
  return end;
}

// Widths of parts do not add up where letters kern or join, so each try is shaped. Steps away from
// the likely end double until they have passed the true one, and then halve.
std::size_t Typesetter::farthest_fitting_end(std::size_t begin, const Text& text) {
  const Characters characters = paragraph_.text();
  std::size_t fitting = begin;
  std::size_t too_far = characters.size() + 1;
  std::size_t end = likely_end(begin, text);
  for (std::size_t step = 1; too_far - fitting > 1; step *= 2) {
    // A longer line would not show a soft hyphen.
    std::size_t bare_end = end;
    while (bare_end > begin && characters[bare_end - 1] == soft_hyphen) --bare_end;
    const bool reaches = fits(begin, bare_end, text);
    (reaches ? fitting : too_far) = end;
    step = std::min(step, (too_far - fitting) / 2);
    end = reaches ? fitting + step : too_far - step;
  }
  return fitting;
}

std::size_t Typesetter::end_of_line(std::size_t begin, const Text& text) {
  const Characters characters = paragraph_.text();
  const std::size_t farthest = farthest_fitting_end(begin, text);
  if (farthest == characters.size()) return farthest;
  // A word that is longer than a line breaks between any two clusters.
  for (const auto may_end_at : {may_break_before, starts_cluster}) {
    std::size_t first_tried = 0;
    int tries = 0;
    for (std::size_t end = farthest; end > begin; --end) {
      if (!may_end_at(characters, end)) continue;
      if (fits(begin, end, text)) return end;
      first_tried = std::max(first_tried, end);
      if (++tries == most_tried_ends) return first_tried;
    }
  }
  // A line takes one cluster, however narrow it is.
  std::size_t end = begin + 1;
  while (end < characters.size() &&
         (!starts_cluster(characters, end) || is_breaking_space(characters[end]))) {
    ++end;
  }
  return end;
}

void Typesetter::add_line(std::size_t begin, std::size_t end, const Text& text) {
  const float width = in_points(paragraph_.shape_line(begin, end), text);
  const float middle = (static_cast<float>(lines_.size()) + 0.5F) * text.line_height * text.size;
  const float baseline = middle + in_points(fonts_[fonts_.main()].middle(), text);
  for (const ShapedGlyph& shaped : paragraph_.glyphs()) {
    glyphs_.push_back({shaped.font,
                       shaped.glyph,
                       {in_points(shaped.x, text), baseline + in_points(shaped.y, text)}});
  }
  lines_.push_back({paragraph_.glyphs().size(), width,
                    spare_share_of(text.alignment, paragraph_.is_right_to_left())});
}

glm::vec2 Typesetter::align_lines(const Text& text) {
  const float longest = std::ranges::max(lines_, {}, &Line::width).width;
  const float box_width = text.width == infinity ? longest : std::max(text.width, 0.0F);
  std::span<PlacedGlyph> rest = glyphs_;
  for (const Line& line : lines_) {
    for (PlacedGlyph& glyph : rest.first(line.glyph_count)) {
      glyph.pen.x += (box_width - line.width) * line.spare_share;
    }
    rest = rest.subspan(line.glyph_count);
  }
  return {longest, static_cast<float>(lines_.size()) * text.line_height * text.size};
}

}  // namespace daedal::overlay
