// The rules that tokens alone decide. They name what is outside the language in the user's words,
// and keep from glslang what would exhaust its stack or memory.
#pragma once

#include "effects/tokens.hpp"

namespace daedal::effects {

// Throws a `Refusal`. The tokens are those of a `PlainSource`.
void check_syntax(Tokens code);

}  // namespace daedal::effects
