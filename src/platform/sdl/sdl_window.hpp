// A desktop window through SDL. It knows nothing of engines.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "platform/sdl/desktop_scale.hpp"
#include "platform/sdl/input_tracker.hpp"
#include "platform/sdl/video.hpp"
#include "platform/window_surface.hpp"

struct SDL_Surface;
struct SDL_Window;

namespace daedal {

// See `Window` for what the functions of the same names do.
class SdlWindow final : public WindowSurface {
 public:
  // It starts hidden, so that one that proves useless is never seen. Its kind cannot change.
  SdlWindow(const std::string& title, Size size, SurfaceKind kind);
  ~SdlWindow() override;

  void reveal();
  // Shows this window in the other's place, with its title, size and state.
  void take_over(std::unique_ptr<SdlWindow> other);
  Input poll();

  void close() { is_open_ = false; }
  void set_title(std::string_view title);
  void set_fullscreen(bool fullscreen, Size resolution);
  void set_mouse_captured(bool captured);

  [[nodiscard]] bool is_open() const { return is_open_; }
  [[nodiscard]] bool is_focused() const;
  [[nodiscard]] bool is_minimized() const;
  [[nodiscard]] bool is_fullscreen() const;
  [[nodiscard]] bool is_mouse_captured() const { return is_mouse_captured_; }
  [[nodiscard]] Size size() const;
  [[nodiscard]] float scale() const;
  [[nodiscard]] double refresh_rate() const;

  [[nodiscard]] Size surface_size() const override;
  void show(const Image& image) override;
  void make_gl_current() override;
  void release_gl() noexcept override;
  void swap_gl_buffers() override;
  VkSurfaceKHR_T* create_vulkan_surface(VkInstance_T* instance) override;

 private:
  void create_gl_context();
  void take_events();
  // From the desktop's units in the window to pixels of the picture.
  [[nodiscard]] glm::vec2 in_picture(glm::vec2 place) const;
  void note_usual_area();
  bool try_display_mode(Size resolution);
  void follow_mouse_capture();
  void show_scaled(const Image& image, SDL_Surface& surface);
  // Returns false for an event that another window must handle.
  bool handle(const SDL_Event& event);

  SdlVideo video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> gl_context_;
  std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> unscaled_;
  InputTracker input_;
  Area usual_area_;  // On the desktop, when it is neither fullscreen nor maximised.
  Size fullscreen_resolution_{};
  float desktop_scale_ = desktop_scale();
  bool is_open_ = true;
  bool is_mouse_captured_ = false;
};

}  // namespace daedal
