// A desktop window through SDL. It knows nothing of engines.
#pragma once

#include <daedal/window.hpp>
#include <memory>
#include <string_view>

#include "platform/sdl/input_tracker.hpp"
#include "platform/sdl/video.hpp"
#include "platform/window_surface.hpp"

struct SDL_Window;

namespace daedal {

// Where a window's pictures come from. It cannot change.
enum class SurfaceKind { memory, opengl, vulkan };

// See `Window` for what the functions of the same names do.
class SdlWindow final : public WindowSurface {
 public:
  // It starts hidden, so that one that proves useless is never seen.
  SdlWindow(const WindowDesc& desc, SurfaceKind kind);
  ~SdlWindow() override;

  void reveal();
  Input poll();

  void close() { is_open_ = false; }
  void set_title(std::string_view title);
  void set_fullscreen(bool fullscreen);
  void set_mouse_captured(bool captured);

  [[nodiscard]] bool is_open() const { return is_open_; }
  [[nodiscard]] bool is_focused() const;
  [[nodiscard]] bool is_minimized() const;
  [[nodiscard]] bool is_fullscreen() const;
  [[nodiscard]] bool is_mouse_captured() const { return is_mouse_captured_; }
  [[nodiscard]] Size size() const;
  [[nodiscard]] double refresh_rate() const;

  void show(const Image& image) override;
  void make_gl_current() override;
  void release_gl() noexcept override;
  void swap_gl_buffers() override;
  VkSurfaceKHR_T* create_vulkan_surface(VkInstance_T* instance) override;

 private:
  void create_gl_context();
  void follow_mouse_capture();
  // Returns false for an event that another window must handle.
  bool handle(const SDL_Event& event);

  SdlVideo video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> gl_context_;
  InputTracker input_;
  bool is_open_ = true;
  bool is_mouse_captured_ = false;
};

}  // namespace daedal
