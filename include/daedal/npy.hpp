// Ground truth as NumPy's .npy files:
//
//   daedal::write_file("depth.npy", daedal::encode_npy(truth.depth, size));
#pragma once

#include <cstdint>
#include <daedal/image.hpp>
#include <daedal/math.hpp>
#include <span>
#include <string>

namespace daedal {

/// The bytes of a float32 array of height by width. Throws unless there is one value a pixel.
std::string encode_npy(std::span<const float> values, Size size);
/// Likewise of a uint32 array.
std::string encode_npy(std::span<const std::uint32_t> values, Size size);
/// Likewise of a float32 array of height by width by 3.
std::string encode_npy(std::span<const glm::vec3> values, Size size);

}  // namespace daedal
