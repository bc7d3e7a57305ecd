// Changes that keep a text well formed, which libFuzzer's own changes to bytes seldom do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace daedal::fuzz {

// Replaces a number or a word, or drops or repeats a line, before the first zero byte. For some
// seeds it gives nothing, and leaves the turn to libFuzzer.
std::optional<std::string> mutated_as_text(std::string_view bytes, unsigned seed);

}  // namespace daedal::fuzz
