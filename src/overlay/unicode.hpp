// UTF-8, and what layout needs to know of characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::overlay {

using Character = std::uint32_t;  // A code point, as HarfBuzz and FriBidi take it.
using Characters = std::span<const Character>;

inline constexpr Character soft_hyphen = 0xAD;

// Replaces `characters` with those that `utf8` shows. Each longest start of a sequence that does
// not end well becomes U+FFFD, each kind of line break '\n', a tab a space, and any other control
// character an invisible one.
void decode_text(std::string_view utf8, std::vector<Character>& characters);
void append_utf8(Character character, std::string& utf8);

// A space at which a line may break.
bool is_breaking_space(Character character);
// Spaces, joiners, direction marks and the like need none.
bool needs_glyph(Character character);

// These two are about the place before `text[index]`, where `index` is above 0.
// Whether it is not within what a reader takes for one character, such as a letter with its marks.
bool starts_cluster(Characters text, std::size_t index);
// Whether a line may break there.
bool may_break_before(Characters text, std::size_t index);

}  // namespace daedal::overlay
