// The ray tracer beside bare Embree, on the same rays.
#pragma once

#include <string_view>

namespace daedal::bench {

inline constexpr std::string_view ray_rate_name = "ray-rate";

// Prints a table of its own.
void measure_ray_rate(int passes, std::string_view simd, bool with_peer);

}  // namespace daedal::bench
