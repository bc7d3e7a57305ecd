// What a back end needs from a window, so that none links a window library.
#pragma once

#include <daedal/image.hpp>

// What Vulkan's handles point to, so that this needs none of its headers.
struct VkInstance_T;    // NOLINT(readability-identifier-naming)
struct VkSurfaceKHR_T;  // NOLINT(readability-identifier-naming)

namespace daedal {

// A window shows pixels from memory, or has an OpenGL context, or takes a Vulkan surface.
class WindowSurface {
 public:
  WindowSurface() = default;
  WindowSurface(const WindowSurface&) = delete;
  WindowSurface& operator=(const WindowSurface&) = delete;
  virtual ~WindowSurface() = default;

  // Shows a picture from memory.
  virtual void show(const Image& image) = 0;

  // Binds the window's OpenGL 3.3 core context to the calling thread.
  virtual void make_gl_current() = 0;
  // Unbinds it.
  virtual void release_gl() noexcept = 0;
  // Shows the context's default framebuffer, which takes sRGB bytes as they are.
  virtual void swap_gl_buffers() = 0;

  // The caller destroys it, before the window goes.
  virtual VkSurfaceKHR_T* create_vulkan_surface(VkInstance_T* instance) = 0;
};

}  // namespace daedal
