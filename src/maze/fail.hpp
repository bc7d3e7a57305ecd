// Throwing the engine's error with a formatted message.
#pragma once

#include "text/fail.hpp"

namespace daedal::maze {

using text::fail;

}  // namespace daedal::maze
