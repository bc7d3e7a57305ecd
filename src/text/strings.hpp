// Small operations on text. None depends on the locale.
#pragma once

#include <string>
#include <string_view>

namespace daedal::text {

std::string_view trimmed(std::string_view text, std::string_view blanks = " ");
// Only ASCII's letters change.
std::string in_lower_case(std::string_view text);
// Without UTF-8's, at its start.
std::string_view without_byte_order_mark(std::string_view text);

// Takes a line off the front, and returns it without its "\n" or "\r\n".
std::string_view take_line(std::string_view& text);

// One of ASCII's.
constexpr bool is_control_character(unsigned char letter) { return letter < ' ' || letter == 0x7F; }
// Text from a file, made fit for a message: short, and with no control characters.
std::string excerpt_of(std::string_view text);

}  // namespace daedal::text
