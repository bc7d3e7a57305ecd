// The rules that are checked on SPIR-V, before the optimiser sees it.
#pragma once

#include "effects/module.hpp"

namespace daedal::effects {

// Each throws a `Refusal`.
void check_instructions(const Module& module);
void check_variable_sizes(const Module& module);
void check_inlined_size(const Module& module);

}  // namespace daedal::effects
