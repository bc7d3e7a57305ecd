#include "text/utf8.hpp"

namespace daedal::text {

std::optional<char32_t> take_utf8(std::string_view& bytes) {
  const auto next_byte = [&] { return char32_t{static_cast<unsigned char>(bytes.front())}; };
  const char32_t lead = next_byte();
  bytes.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;

  const unsigned further_bytes = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
  char32_t lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  char32_t highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t character = lead & (0x3FU >> further_bytes);
  for (unsigned taken = 0; taken < further_bytes; ++taken) {
    if (bytes.empty() || next_byte() < lowest || next_byte() > highest) return std::nullopt;
    character = character << 6U | (next_byte() & 0x3FU);
    bytes.remove_prefix(1);
    lowest = 0x80;
    highest = 0xBF;
  }
  return character;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_utf8(bytes)) return false;
  }
  return true;
}

}  // namespace daedal::text
