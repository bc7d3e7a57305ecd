// Reading and checking UTF-8.
#pragma once

#include <optional>
#include <string_view>

namespace daedal::text {

// Takes one character off the front of text that is not empty. If the sequence there is broken, it
// takes as much as is right, at least a byte, and returns nothing.
std::optional<char32_t> take_utf8(std::string_view& bytes);

bool is_utf8(std::string_view bytes);

}  // namespace daedal::text
