// Keeps macros from expanding without bound, which glslang would let them.
#pragma once

#include "effects/tokens.hpp"

namespace daedal::effects {

// Throws a `Refusal` unless the expansion is sure to be quick, whichever way each `#if` goes.
void check_macros(const TokenisedText& text);

}  // namespace daedal::effects
