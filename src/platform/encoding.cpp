// Converting text with iconv, and checking UTF-8.
#include "platform/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

namespace daedal {

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& charset) {
  iconv_t opened = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                    iconv_close);
  const std::size_t unit = charset.starts_with("UTF-16") ? 2 : 1;
  char* in = const_cast<char*>(bytes.data());  // It only reads.
  std::size_t in_left = bytes.size();
  std::string text;
  std::array<char, 4096> buffer{};
  for (bool is_last = false; !is_last;) {
    // A last call with no input gives up any letter that was waiting for its accent.
    is_last = in_left == 0;
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const std::size_t result = iconv(opened, is_last ? nullptr : &in, &in_left, &out, &out_left);
    const bool is_wrong = result == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(buffer.data(), out);
    if (!is_wrong) continue;
    text += '\xFF';
    const std::size_t skipped = std::min(unit, in_left);
    in += skipped;
    in_left -= skipped;
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  while (!bytes.empty()) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 1 || length > 4 || length > bytes.size()) return false;
    char32_t character = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
      if ((bytes[i] & 0xC0) != 0x80) return false;
      character = character << 6U | (bytes[i] & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_of_length[length] || character > 0x10FFFF || is_surrogate) return false;
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return true;
}

}  // namespace daedal
