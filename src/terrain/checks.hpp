// Refusing numbers that are out of range.
#pragma once

#include <fmt/core.h>

#include <daedal/heightmap.hpp>

#include "text/fail.hpp"

namespace daedal::terrain {

using text::fail;

inline void check_between(std::string_view what, float value, float low, float high) {
  if (value >= low && value <= high) return;
  fail(ErrorKind::invalid_argument, "{} must be from {} to {}, not {}", what, low, high, value);
}

// Both ends lie within `limits`, and in order.
inline void check_range(std::string_view what, Range range, Range limits = {}) {
  check_between(what, range.min, limits.min, limits.max);
  check_between(what, range.max, limits.min, limits.max);
  if (range.min <= range.max) return;
  fail(ErrorKind::invalid_argument, "{} must run upwards, not from {} to {}", what, range.min,
       range.max);
}

}  // namespace daedal::terrain
