#include "core/srgb.hpp"

#include "core/exact_math.hpp"

namespace daedal {

double srgb_to_linear(double encoded) {
  return encoded <= 0.04045 ? encoded / 12.92 : exact::power((encoded + 0.055) / 1.055, 2.4);
}

const std::array<float, 256>& srgb_byte_table() {
  static const auto table = [] {
    std::array<float, 256> values{};
    for (int byte = 0; byte < 256; ++byte) {
      values[byte] = static_cast<float>(srgb_to_linear(byte / 255.0));
    }
    return values;
  }();
  return table;
}

SrgbEncoder::SrgbEncoder() {
  static const auto table = [] {
    std::array<std::uint8_t, steps + 1> bytes{};
    for (int byte = 0, step = 0; byte < 256; ++byte) {
      const double next_byte_from = srgb_to_linear((byte + 0.5) / 255) * steps;
      for (; step <= steps && step + 0.5 < next_byte_from; ++step) {
        bytes[step] = static_cast<std::uint8_t>(byte);
      }
    }
    return bytes;
  }();
  bytes_ = table.data();
}

}  // namespace daedal
