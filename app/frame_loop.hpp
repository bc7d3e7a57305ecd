// Drawing frames with no window.
#pragma once

#include <optional>

#include "output_name.hpp"
#include "subject.hpp"

namespace daedal::app {

// Steps a subject that is at the timeline's start through its frames, and writes `output` and the
// other files that the options name. Once interrupted it writes nothing more.
void run_frame_loop(const Drawing& drawing, const std::optional<OutputName>& output);

}  // namespace daedal::app
