// Between sRGB and linear light, one value at a time.
#pragma once

#include <array>
#include <cstdint>

namespace daedal {

double srgb_to_linear(double encoded);

// The linear value of each sRGB byte.
const std::array<float, 256>& srgb_byte_table();

// The sRGB byte nearest to a linear value from 0 to 1.
std::uint8_t linear_to_srgb_byte(float linear);

}  // namespace daedal
