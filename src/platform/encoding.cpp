// Converting text with iconv.
#include "platform/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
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

}  // namespace daedal
