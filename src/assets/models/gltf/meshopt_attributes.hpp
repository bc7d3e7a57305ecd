// Version 1 of meshopt's attribute stream, as KHR_meshopt_compression specifies it. Debian 12's
// meshoptimizer knows only version 0.
#pragma once

#include <span>
#include <string_view>

namespace daedal::gltf {

bool is_attribute_stream_version_1(std::string_view packed);

// Fills `elements`; false if the stream is damaged. `stride` is a multiple of 4 from 4 to 256.
bool decode_attribute_stream_version_1(std::string_view packed, std::size_t stride,
                                       std::span<char> elements);

}  // namespace daedal::gltf
