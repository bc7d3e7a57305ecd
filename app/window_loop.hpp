// Showing a subject in a window.
#pragma once

#include <optional>
#include <string>

#include "subject.hpp"

namespace daedal::app {

// Runs until the window is closed. Where there can be no window at all, it returns the reason.
std::optional<std::string> run_window_loop(const Drawing& drawing);

}  // namespace daedal::app
