// What a back end needs from a window, so that none links a window library.
#pragma once

#include <algorithm>
#include <daedal/image.hpp>

// What Vulkan's handles point to, so that this needs none of its headers.
struct VkInstance_T;    // NOLINT(readability-identifier-naming)
struct VkSurfaceKHR_T;  // NOLINT(readability-identifier-naming)

namespace daedal {

// A window shows pixels from memory, or has an OpenGL context, or takes a Vulkan surface.
enum class SurfaceKind { memory, opengl, vulkan };

// In pixels from the top left.
struct Area {
  int left = 0;
  int top = 0;
  Size size{};
};

// The largest area of a picture's shape in the middle of a window. The rest is black.
inline Area fitted_area(Size picture, Size window) {
  const int width = std::clamp(picture.width * window.height / picture.height, 1, window.width);
  const int height = std::clamp(picture.height * window.width / picture.width, 1, window.height);
  return {(window.width - width) / 2, (window.height - height) / 2, {width, height}};
}

class WindowSurface {
 public:
  WindowSurface() = default;
  WindowSurface(const WindowSurface&) = delete;
  WindowSurface& operator=(const WindowSurface&) = delete;
  virtual ~WindowSurface() = default;

  [[nodiscard]] virtual Size surface_size() const = 0;

  // Shows a picture from memory, scaled to fit.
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
