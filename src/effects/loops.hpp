// Proves that an effect ends, and soon.
#pragma once

#include "effects/module.hpp"

namespace daedal::effects {

// Throws a `Refusal` if some pixel might take more than `max_steps`. The module has been flattened.
void check_loops(const Module& module);

}  // namespace daedal::effects
