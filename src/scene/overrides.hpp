// A node's values for the parameters of effects.
#pragma once

#include "resources/parameter_values.hpp"

namespace daedal {

// One link in a chain that leads up the hierarchy, past the nodes that set nothing.
struct Overrides {
  // The start of the chain that holds for the node; null if nothing does.
  [[nodiscard]] const Overrides* nearest() const { return values.empty() ? outer : this; }

  ParameterValues values;
  const Overrides* outer = nullptr;
};

}  // namespace daedal
