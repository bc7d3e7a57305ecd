// Checking where results will go, before any is made.
#pragma once

#include "draw_options.hpp"

namespace daedal::app {

// Throws `UsageError` if one result would replace another or one of `inputs`, and `Error` if one
// cannot be written. `models` are what {model} will expand to.
void check_destinations(const DrawOptions& options, std::span<const std::string> models,
                        std::span<const std::filesystem::path> inputs);

}  // namespace daedal::app
