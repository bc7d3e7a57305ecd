#include "overlay/paragraph.hpp"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <new>
#include <optional>

#include "overlay/limits.hpp"

namespace daedal::overlay {
namespace {

// Spaces, digits, punctuation and marks belong to the script around them.
bool is_shared_script(std::uint32_t script) {
  return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

FriBidiParType paragraph_type(TextDirection direction) {
  if (direction == TextDirection::automatic) return FRIBIDI_PAR_ON;
  return direction == TextDirection::right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
}

bool is_bidi_control(FriBidiCharType type) {
  return FRIBIDI_IS_EXPLICIT(type) || FRIBIDI_IS_ISOLATE(type);
}

// Whether embeddings, overrides and isolates lie more than `max_bidi_depth` deep in one another.
bool nests_too_deeply(std::span<const FriBidiCharType> types) {
  std::array<bool, max_bidi_depth> is_isolate{};
  std::size_t depth = 0;
  for (const FriBidiCharType type : types) {
    if (type == FRIBIDI_TYPE_PDF) {
      if (depth > 0 && !is_isolate.at(depth - 1)) --depth;
    } else if (type == FRIBIDI_TYPE_PDI) {
      // It closes the latest isolate, if there is one, and all within that.
      std::size_t isolate = depth;
      while (isolate > 0 && !is_isolate.at(isolate - 1)) --isolate;
      if (isolate > 0) depth = isolate - 1;
    } else if (is_bidi_control(type)) {
      if (depth == max_bidi_depth) return true;
      is_isolate.at(depth++) = FRIBIDI_IS_ISOLATE(type) != 0;
    }
  }
  return false;
}

}  // namespace

Paragraph::Paragraph(FontSet& fonts)
    : font_set_(fonts), buffer_(hb_buffer_create(), hb_buffer_destroy) {}

void Paragraph::assign(Characters text, TextDirection direction) {
  text_.assign(text.begin(), text.end());
  advances_.assign(text.size(), 0);
  line_.reset();
  find_levels(direction);
  find_scripts();
  choose_fonts();
  spread_scripts();
}

void Paragraph::find_levels(TextDirection direction) {
  is_right_to_left_ = direction == TextDirection::right_to_left;
  levels_.assign(text_.size(), 0);
  if (text_.empty()) return;
  const auto length = static_cast<FriBidiStrIndex>(text_.size());
  bidi_types_.resize(text_.size());
  fribidi_get_bidi_types(text_.data(), length, bidi_types_.data());
  // FriBidi allocates, and most text has no need of it.
  const auto may_turn = [](FriBidiCharType type) {
    return FRIBIDI_IS_RTL(type) || FRIBIDI_IS_ARABIC(type);
  };
  if (!is_right_to_left_ && std::ranges::none_of(bidi_types_, may_turn)) return;

  // FriBidi 1.0.8 crashes on controls that nest past its own limit.
  if (nests_too_deeply(bidi_types_)) {
    std::ranges::replace_if(bidi_types_, is_bidi_control, FriBidiCharType{FRIBIDI_TYPE_BN});
  }
  brackets_.resize(text_.size());
  fribidi_get_bracket_types(text_.data(), length, bidi_types_.data(), brackets_.data());
  FriBidiParType type = paragraph_type(direction);
  if (fribidi_get_par_embedding_levels_ex(bidi_types_.data(), brackets_.data(), length, &type,
                                          levels_.data()) == 0) {
    throw std::bad_alloc();
  }
  is_right_to_left_ = FRIBIDI_IS_RTL(type) != 0;
}

void Paragraph::find_scripts() {
  scripts_.resize(text_.size());
  std::ranges::transform(text_, scripts_.begin(), [](Character character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
  });
}

// A word here is letters of one script, with their marks; or else a single cluster.
void Paragraph::choose_fonts() {
  fonts_.resize(text_.size());
  for (std::size_t begin = 0, end = 0; begin < text_.size(); begin = end) {
    const auto goes_on = [&] {
      return (scripts_[end] == scripts_[begin] && !is_shared_script(scripts_[begin])) ||
             !starts_cluster(text_, end);
    };
    for (++end; end < text_.size() && goes_on();) ++end;
    choose_fonts_for_word({begin, end});
  }
}

// One font for all of it if there is one, since letters join and kern only within a font.
void Paragraph::choose_fonts_for_word(Run word) {
  const auto set_font = [this](Run run, std::optional<FontNumber> font) {
    std::fill_n(&fonts_[run.begin], run.end - run.begin, font.value_or(font_set_.main()));
  };
  const auto font_for = [this](Run run) {
    return font_set_.first_covering(text().subspan(run.begin, run.end - run.begin));
  };
  if (const std::optional<FontNumber> font = font_for(word)) return set_font(word, font);
  for (std::size_t begin = word.begin, end = begin; begin < word.end; begin = end) {
    for (++end; end < word.end && !starts_cluster(text_, end);) ++end;
    const std::optional<FontNumber> font = font_for({begin, end});
    set_font({begin, end}, font ? font : font_for({begin, begin + 1}));
  }
}

void Paragraph::spread_scripts() {
  const auto first = std::ranges::find_if_not(scripts_, is_shared_script);
  std::uint32_t latest = first == scripts_.end() ? std::uint32_t{HB_SCRIPT_COMMON} : *first;
  for (std::uint32_t& script : scripts_) {
    if (!is_shared_script(script)) latest = script;
    script = latest;
  }
}

std::int64_t Paragraph::shape_line(std::size_t begin, std::size_t end) {
  const Run line{begin, end};
  if (line_ == line) return line_width_;
  const bool shows_hyphen = begin < end && end < text_.size() && text_[end - 1] == soft_hyphen;
  while (end > begin && is_breaking_space(text_[end - 1])) --end;
  cut_into_runs(begin, end);
  order_runs_from_the_left();

  glyphs_.clear();
  std::ranges::fill(std::span(advances_).subspan(begin, end - begin), 0);
  std::int64_t pen = 0;
  if (shows_hyphen) text_[end - 1] = '-';
  for (const Run run : runs_) pen = shape_run(run, pen);
  if (shows_hyphen) text_[end - 1] = soft_hyphen;
  line_ = line;
  line_width_ = pen;
  return pen;
}

void Paragraph::cut_into_runs(std::size_t begin, std::size_t end) {
  runs_.clear();
  for (std::size_t index = begin; index < end; ++index) {
    if (index == begin || levels_[index] != levels_[index - 1] ||
        scripts_[index] != scripts_[index - 1] || fonts_[index] != fonts_[index - 1]) {
      runs_.push_back({index, index});
    }
    ++runs_.back().end;
  }
}

// Rule L2 of Unicode's bidirectional algorithm: from the highest level down to 1, each stretch of
// runs at that level or above is reversed.
void Paragraph::order_runs_from_the_left() {
  signed char highest = 0;
  for (const Run run : runs_) highest = std::max(highest, levels_[run.begin]);
  for (signed char level = highest; level > 0; --level) {
    const auto is_within = [&](Run run) { return levels_[run.begin] >= level; };
    for (auto last = runs_.begin(); last != runs_.end();) {
      const auto first = std::find_if(last, runs_.end(), is_within);
      last = std::find_if_not(first, runs_.end(), is_within);
      std::reverse(first, last);
    }
  }
}

std::int64_t Paragraph::shape_run(Run run, std::int64_t pen) {
  hb_buffer_t* buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  // The rest of the paragraph is context, so letters still join across runs and lines.
  hb_buffer_add_codepoints(buffer, text_.data(), static_cast<int>(text_.size()),
                           static_cast<unsigned>(run.begin), static_cast<int>(run.end - run.begin));
  // No language is set, since HarfBuzz's guess would depend on the locale.
  hb_buffer_set_script(buffer, static_cast<hb_script_t>(scripts_[run.begin]));
  hb_buffer_set_direction(buffer,
                          levels_[run.begin] % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
  const FontNumber font = fonts_[run.begin];
  hb_shape(font_set_[font].shaper(), buffer, nullptr, 0);

  unsigned count = 0;
  const hb_glyph_info_t* found = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, &count);
  for (unsigned index = 0; index < count; ++index) {
    const hb_glyph_position_t& place = places[index];
    glyphs_.push_back({font, found[index].codepoint, pen + place.x_offset, -place.y_offset});
    pen += place.x_advance;
    advances_[found[index].cluster] += place.x_advance;
  }
  return pen;
}

}  // namespace daedal::overlay
