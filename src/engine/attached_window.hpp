// What an engine needs from its window, without linking a window library.
#pragma once

#include <functional>

#include "platform/window_surface.hpp"

namespace daedal {

class AttachedWindow {
 public:
  AttachedWindow() = default;
  AttachedWindow(const AttachedWindow&) = delete;
  AttachedWindow& operator=(const AttachedWindow&) = delete;
  virtual ~AttachedWindow() = default;

  virtual WindowSurface& surface() = 0;
  // Makes a hidden surface for `move_in`, and then lets it take the old one's place on the desktop.
  // If either throws, the old one stays.
  virtual void replace_surface(SurfaceKind kind,
                               const std::function<void(WindowSurface*)>& move_in) = 0;
};

}  // namespace daedal
