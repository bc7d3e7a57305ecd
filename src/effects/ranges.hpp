// What can be known of an effect's scalars before it runs.
#pragma once

#include <algorithm>
#include <vector>

#include "effects/module.hpp"

namespace daedal::effects {

// A boolean is 0 or 1.
struct Range {
  [[nodiscard]] bool is_exact() const { return low == high; }
  [[nodiscard]] Range joined(const Range& other) const {
    return {std::min(low, other.low), std::max(high, other.high)};
  }

  double low = 0;
  double high = 0;
};

// All that a value of a type can be.
Range whole_range(const Module& module, Id type);

// What an instruction can give, if each earlier result lies in its range in `by_id`.
Range range_of(const Module& module, const Instruction& instruction,
               const std::vector<Range>& by_id);

}  // namespace daedal::effects
