// A real X desktop for tests: a private Xvfb, the openbox window manager, and xdotool as its user.
#pragma once

#include <daedal/image.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/scoped_variable.hpp"
#include "window/process.hpp"

namespace daedal::test {

// Asks again and again, for up to a minute. Returns whether the answer became yes.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

// While it lives, this process and its children open their windows on it. Everything here throws
// if a tool is missing or fails.
class Desktop {
 public:
  explicit Desktop(Size screen = {800, 600});

  // Runs xdotool, as in `xdotool({"key", "F11"})`, and returns the first line that it prints.
  std::string xdotool(std::vector<std::string> arguments) const;
  // Waits for a visible window whose title matches a regular expression, and returns its id.
  [[nodiscard]] std::string find_window(const std::string& title) const;
  // What the screen shows of a window, without its frame.
  [[nodiscard]] Image capture(const std::string& window) const;

 private:
  Process server_;
  ScopedVariable display_;
  ScopedVariable no_wayland_{"WAYLAND_DISPLAY", std::nullopt};
  ScopedVariable no_chosen_driver_{"SDL_VIDEODRIVER", std::nullopt};
  // Else SDL would join the user's session bus, or start one.
  ScopedVariable no_session_bus_{"DBUS_SESSION_BUS_ADDRESS", "disabled:"};
  Process window_manager_;
};

}  // namespace daedal::test
