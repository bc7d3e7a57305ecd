// Between sRGB and linear light, one value at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace daedal {

double srgb_to_linear(double encoded);

// The linear value of each sRGB byte.
const std::array<float, 256>& srgb_byte_table();

// Gives the sRGB byte nearest to a linear value from 0 to 1. Make one outside a loop.
class SrgbEncoder {
 public:
  SrgbEncoder();

  std::uint8_t operator()(float linear) const {
    return linear > 0 ? bytes_[static_cast<int>(std::min(linear, 1.0F) * steps)] : 0;
  }

 private:
  static constexpr int steps = 1 << 15;  // Ten to the darkest byte.

  const std::uint8_t* bytes_;
};

inline std::uint8_t linear_to_srgb_byte(float linear) { return SrgbEncoder()(linear); }

}  // namespace daedal
