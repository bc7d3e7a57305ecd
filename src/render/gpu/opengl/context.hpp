// An OpenGL 3.3 core context: a window's, or one that needs no display.
#pragma once

#include <memory>

#include "platform/window_surface.hpp"

namespace daedal::gpu::opengl {

class Context {
 public:
  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  virtual void make_current() = 0;
  // A context is current only while it is used. Its engine can then move to another thread, and
  // EGL and GLX, which refuse to replace each other's contexts, can take turns on one thread.
  virtual void release() noexcept = 0;
  virtual void swap_buffers() = 0;
};

// On `window`, or without a display if that is null. Throws `ErrorKind::unavailable`.
std::unique_ptr<Context> make_context(WindowSurface* window);

}  // namespace daedal::gpu::opengl
