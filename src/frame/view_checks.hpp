// Refuses views that make no sense.
#pragma once

#include <daedal/camera.hpp>

namespace daedal {

// With its cameras, its fog and its post effects. A traced view may have more samples.
void check_view(const View& view, bool is_traced = false);

}  // namespace daedal
