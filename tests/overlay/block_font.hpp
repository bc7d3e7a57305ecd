// A font whose every measure is known on paper.
#pragma once

#include <string>
#include <string_view>

namespace daedal::test {

// A TrueType file with one glyph for all of `characters`, which must be in rising order. The glyph
// advances by an em, and is a block `tenths_wide` tenths of an em wide, from the pen on, that rises
// 0.8 em from the baseline. The font ascends by 0.8 em and descends by 0.2.
std::string block_font(std::u32string_view characters, int tenths_wide = 8);

}  // namespace daedal::test
