#include "overlay/unicode.hpp"

#include <hb.h>

#include <algorithm>
#include <array>

#include "text/utf8.hpp"

namespace daedal::overlay {
namespace {

constexpr Character replacement_character = 0xFFFD;
constexpr Character zero_width_space = 0x200B;
constexpr Character zero_width_non_joiner = 0x200C;
constexpr Character zero_width_joiner = 0x200D;
constexpr Character word_joiner = 0x2060;

struct CharacterRange {
  Character first;
  Character last;
};

// Unicode's default ignorable characters, but for the Hangul fillers, which HarfBuzz draws.
constexpr auto invisible_ranges = std::to_array<CharacterRange>({{0xAD, 0xAD},
                                                                 {0x34F, 0x34F},
                                                                 {0x61C, 0x61C},
                                                                 {0x17B4, 0x17B5},
                                                                 {0x180B, 0x180E},
                                                                 {0x200B, 0x200F},
                                                                 {0x202A, 0x202E},
                                                                 {0x2060, 0x206F},
                                                                 {0xFE00, 0xFE0F},
                                                                 {0xFEFF, 0xFEFF},
                                                                 {0x1D173, 0x1D17A},
                                                                 {0xE0000, 0xE0FFF}});

// Chinese and Japanese, with their punctuation and full-width forms, and Korean syllables.
constexpr auto ideographic_ranges = std::to_array<CharacterRange>({{0x2E80, 0xA4CF},
                                                                   {0xAC00, 0xD7A3},
                                                                   {0xF900, 0xFAFF},
                                                                   {0xFE30, 0xFE4F},
                                                                   {0xFF00, 0xFF9F},
                                                                   {0x20000, 0x3FFFF}});

// Beside marks: the vowels and finals of Hangul, the vowel AM of Thai and Lao, skin tones and tags.
constexpr auto extending_ranges =
    std::to_array<CharacterRange>({{0xE33, 0xE33},
                                   {0xEB3, 0xEB3},
                                   {0x1160, 0x11FF},
                                   {zero_width_non_joiner, zero_width_joiner},
                                   {0xFF9E, 0xFF9F},
                                   {0x1F3FB, 0x1F3FF},
                                   {0xE0020, 0xE007F}});

// The viramas that join consonants in the scripts of India, Myanmar and Cambodia.
constexpr std::u32string_view conjunct_linkers =
    U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D\u1039\u17D2";
constexpr std::u32string_view hyphens = U"-\u058A\u05BE\u2010\u2012\u2013\u2014";
constexpr std::u32string_view glue = U"\u00A0\u2007\u2011\u202F\u2060\uFEFF";
// Beside closing brackets.
constexpr std::u32string_view never_start_a_line =
    U"!%,.:;?’”…‥、。，．・：；！？％｡､･ー〜～々ゝゞヽヾ"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
// Beside opening brackets.
constexpr std::u32string_view never_end_a_line = U"‘“$£¥＄￡￥";

bool lies_in(std::span<const CharacterRange> ranges, Character character) {
  return std::ranges::any_of(ranges, [character](const CharacterRange& range) {
    return character >= range.first && character <= range.last;
  });
}

bool is_one_of(std::u32string_view list, Character character) {
  return list.find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

hb_unicode_general_category_t category_of(Character character) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

Character as_shown(Character character) {
  if (is_one_of(U"\n\v\f\r\u0085\u2028\u2029", character)) return '\n';
  if (character == '\t') return ' ';
  return category_of(character) == HB_UNICODE_GENERAL_CATEGORY_CONTROL ? word_joiner : character;
}

}  // namespace

void decode_text(std::string_view utf8, std::vector<Character>& characters) {
  characters.clear();
  // Shaping takes time by the square of a letter's marks. Unicode's safe text has up to this many.
  constexpr int most_marks = 30;
  for (int marks = 0; !utf8.empty();) {
    if (utf8.starts_with("\r\n")) utf8.remove_prefix(1);
    const Character character = as_shown(text::take_utf8(utf8).value_or(replacement_character));
    marks = category_of(character) == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ? marks + 1 : 0;
    if (marks <= most_marks) characters.push_back(character);
  }
}

void append_utf8(Character character, std::string& utf8) {
  constexpr std::array<Character, 4> lead_bits{0x00, 0xC0, 0xE0, 0xF0};
  unsigned further_bytes = 0;
  for (const Character bound : {0x80U, 0x800U, 0x10000U})
    further_bytes += character >= bound ? 1 : 0;
  utf8 += static_cast<char>(lead_bits.at(further_bytes) | character >> (6 * further_bytes));
  while (further_bytes-- > 0) {
    utf8 += static_cast<char>(0x80U | (character >> (6 * further_bytes) & 0x3FU));
  }
}

bool is_breaking_space(Character character) {
  return character == zero_width_space ||
         (category_of(character) == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR &&
          !is_one_of(glue, character));
}

bool needs_glyph(Character character) {
  return character != '\n' && !lies_in(invisible_ranges, character) &&
         category_of(character) != HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR;
}

bool starts_cluster(Characters text, std::size_t index) {
  const Character before = text[index - 1];
  const hb_unicode_general_category_t category = category_of(text[index]);
  const bool is_mark = category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
                       category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
                       category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
  if (is_mark || lies_in(extending_ranges, text[index])) return false;
  if (category == HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL) return before != zero_width_joiner;
  return category != HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER ||
         !is_one_of(conjunct_linkers, before);
}

bool may_break_before(Characters text, std::size_t index) {
  const Character before = text[index - 1];
  const Character after = text[index];
  if (!starts_cluster(text, index) || is_breaking_space(after)) return false;
  if (is_breaking_space(before)) {
    // French sets a space before these, and they still belong to the word before.
    const bool stands_alone = index + 1 == text.size() || is_breaking_space(text[index + 1]);
    return !(stands_alone && is_one_of(U"!:;?»", after));
  }
  if (is_one_of(glue, before) || is_one_of(glue, after)) return false;
  if (is_one_of(never_start_a_line, after) || is_one_of(never_end_a_line, before) ||
      category_of(after) == HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION ||
      category_of(before) == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION) {
    return false;
  }
  if (is_one_of(hyphens, before)) {
    // Only within a word, so that "-5" and "--help" stay whole.
    return index > 1 && !is_breaking_space(text[index - 2]) &&
           !is_one_of(hyphens, text[index - 2]) && !is_one_of(hyphens, after);
  }
  return before == soft_hyphen || lies_in(ideographic_ranges, before) ||
         lies_in(ideographic_ranges, after);
}

}  // namespace daedal::overlay
