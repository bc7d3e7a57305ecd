// The pictures whose hashes are known.
#pragma once

#include <string_view>
#include <vector>

#include "repeatability/darkroom.hpp"

namespace daedal::test {

struct Subject {
  std::string_view name;  // In known_hashes.hpp.
  void (*draw)(Darkroom& room);
  // Whether all rounding is left to calls that ignore the caller's rounding mode.
  bool leaves_rounding_to_engine = false;
};

// Those that this build, and the test data at hand, allow.
std::vector<Subject> subjects();

}  // namespace daedal::test
