// What --reference does.
#pragma once

#include <daedal/image.hpp>
#include <string_view>

#include "draw_options.hpp"

namespace daedal::app {

// Prints how far a frame is from the reference picture that the options name, and throws if that is
// beyond their threshold.
void compare_with_reference(const Image& picture, const DrawOptions& options, int frame,
                            std::string_view model);

}  // namespace daedal::app
