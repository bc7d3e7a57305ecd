// Whole numbers of up to eight bytes, as files store them.
#pragma once

#include <cstdint>
#include <string_view>

namespace daedal {

constexpr std::uint64_t big_endian_number(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8U | static_cast<std::uint8_t>(byte);
  return number;
}

constexpr std::uint64_t little_endian_number(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t at = bytes.size(); at-- > 0;) {
    number = number << 8U | static_cast<std::uint8_t>(bytes[at]);
  }
  return number;
}

}  // namespace daedal
