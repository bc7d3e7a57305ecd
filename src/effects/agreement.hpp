// Settles what GLSL leaves to each driver, so that all back ends compute the same.
#pragma once

#include "effects/module.hpp"

namespace daedal::effects {

// Makes `%` take the sign of the dividend and `round` go to the even neighbour, keeps a shift's
// count below 32, and clamps an index into a vector that is in no variable. The optimiser clamps
// the other indices.
void settle_undefined_results(Module& module);

// The optimiser would fold, reorder and fuse operations on floats, and each of its versions does so
// differently. It leaves pinned ones alone. Drivers should not, so the pins come out afterwards.
void pin_float_operations(Module& module);
void unpin_float_operations(Module& module);

}  // namespace daedal::effects
