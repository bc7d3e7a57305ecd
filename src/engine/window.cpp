// The public window: it joins a desktop window to an engine, and picks the back end for it.
#include <algorithm>
#include <daedal/scene.hpp>
#include <daedal/window.hpp>
#include <optional>

#include "core/fail.hpp"
#include "engine/engine_state.hpp"
#include "platform/sdl/sdl_window.hpp"

namespace daedal {

class WindowState {
 public:
  WindowState(EngineState& engine, const WindowDesc& desc) : engine_(engine) {
    const Backend backend = engine_.requested_backend();
    if (is_gpu_backend(backend)) open_for(backend, desc);
    if (backend == Backend::automatic) try_to_open_for_gpu(desc);
    if (!desktop_) desktop_.emplace(desc, SurfaceKind::memory);
    engine_.has_window = true;
  }

  WindowState(const WindowState&) = delete;
  WindowState& operator=(const WindowState&) = delete;

  ~WindowState() {
    engine_.has_window = false;
    if (engine_.resources().contains(target_)) engine_.resources().destroy(target_);
    if (lends_context_) return_to_own_backend();
  }

  SdlWindow& desktop() { return *desktop_; }

  FrameStats render(SceneGraph& scene, const View& view) {
    engine_.resources().restore();
    if (!target_) target_ = engine_.store().create(TargetResource{}, {});
    TargetResource& target = engine_.store().edit(target_);
    if (const TargetDesc desc{.size = desktop_->size()}; !target.matches(desc)) target.assign(desc);
    const FrameStats stats = engine_.render(scene, view, target);
    engine_.present(target_, *desktop_);
    return stats;
  }

  Image screenshot() {
    if (!target_) fail(ErrorKind::invalid_argument, "the window has shown no frame yet");
    TargetResource& target = engine_.store().get(target_);
    engine_.fetch(target);
    return target.image;
  }

 private:
  void open_for(Backend backend, const WindowDesc& desc) {
    const bool uses_vulkan = engine_.graphics_api_of(backend) == Backend::vulkan;
    desktop_.emplace(desc, uses_vulkan ? SurfaceKind::vulkan : SurfaceKind::opengl);
    try {
      engine_.use_gpu(backend, &*desktop_);
    } catch (const Error&) {
      return_to_own_backend();
      throw;
    }
    lends_context_ = true;
  }

  void try_to_open_for_gpu(const WindowDesc& desc) {
    try {
      open_for(Backend::opengl, desc);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::unavailable) throw;
      desktop_.reset();
    }
  }

  void return_to_own_backend() {
    if (is_gpu_backend(engine_.requested_backend())) {
      try {
        engine_.use_gpu(engine_.requested_backend(), nullptr);
      } catch (const Error&) {
        // The driver that started before has stopped. The engine carries on with `native`.
      }
    } else if (lends_context_) {
      engine_.use_native();
    }
  }

  EngineState& engine_;
  SdlVideo video_;  // Stays connected from a window that proves useless to the next.
  std::optional<SdlWindow> desktop_;
  Target target_;
  bool lends_context_ = false;  // The engine draws with a device made for this window.
};

Window::Window(Engine& engine, const WindowDesc& desc) {
  const auto [width, height] = desc.size;
  if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
    fail(ErrorKind::invalid_argument, "a window's sides must be from 1 to {}, not {}x{}",
         max_image_side, width, height);
  }
  if (engine.state_->has_window) {
    fail(ErrorKind::invalid_argument, "the engine already has a window");
  }
  state_ = std::make_unique<WindowState>(*engine.state_, desc);
  state_->desktop().reveal();
  if (desc.fullscreen) set_fullscreen(true);
}

Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

Input Window::poll() { return state_->desktop().poll(); }

FrameStats Window::render(Scene& scene, const View& view) {
  return state_->render(*scene.graph_, view);
}

Image Window::screenshot() { return state_->screenshot(); }

void Window::close() { state_->desktop().close(); }
void Window::set_title(std::string_view title) { state_->desktop().set_title(title); }
void Window::set_fullscreen(bool fullscreen) { state_->desktop().set_fullscreen(fullscreen); }
void Window::set_mouse_captured(bool captured) { state_->desktop().set_mouse_captured(captured); }

bool Window::is_open() const { return state_->desktop().is_open(); }
bool Window::is_focused() const { return state_->desktop().is_focused(); }
bool Window::is_minimized() const { return state_->desktop().is_minimized(); }
bool Window::is_fullscreen() const { return state_->desktop().is_fullscreen(); }
bool Window::is_mouse_captured() const { return state_->desktop().is_mouse_captured(); }
Size Window::size() const { return state_->desktop().size(); }
double Window::refresh_rate() const { return state_->desktop().refresh_rate(); }

}  // namespace daedal
