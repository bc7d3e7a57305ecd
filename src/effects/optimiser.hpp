// The runs of spirv-opt. Their passes are named one by one, since its recipes change.
#pragma once

#include "effects/module.hpp"

namespace daedal::effects {

// Clamps indices, inlines every call, and turns variables into values. Loops and lines all stay.
Module flatten(const Module& module);
// Removes lines, names, and work that is repeated or has no use.
Module tidy(const Module& module);
// Removes what no output needs, inputs and uniforms too.
Module prune(const Module& module);

}  // namespace daedal::effects
