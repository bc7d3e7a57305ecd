// The public window: it joins a desktop window to an engine.
#include <algorithm>
#include <chrono>
#include <daedal/scene.hpp>
#include <daedal/window.hpp>

#include "core/checks.hpp"
#include "core/fail.hpp"
#include "engine/engine_state.hpp"
#include "platform/sdl/sdl_window.hpp"

namespace daedal {
namespace {

// A changed file shows at the second look, when it has come to rest.
constexpr std::chrono::milliseconds time_between_file_looks{200};

void check_resolution(Size resolution) {
  if (resolution != Size{}) check_sides("a resolution", resolution);
}

}  // namespace

class WindowState final : public AttachedWindow {
 public:
  WindowState(EngineState& engine, const WindowDesc& desc)
      : engine_(engine),
        first_title_(desc.title),
        first_size_(desc.size),
        reloads_files_(desc.reloads_files),
        on_reload_error_(desc.on_reload_error) {
    engine_.attach(*this);
  }

  ~WindowState() override {
    if (engine_.resources().contains(target_)) engine_.resources().destroy(target_);
    engine_.detach_window();
  }

  SdlWindow& surface() override { return *desktop_; }

  void replace_surface(SurfaceKind kind,
                       const std::function<void(WindowSurface*)>& move_in) override {
    auto window = std::make_unique<SdlWindow>(first_title_, first_size_, kind);
    move_in(window.get());
    std::swap(window, desktop_);
    if (window) desktop_->take_over(std::move(window));
  }

  Input poll() {
    const Clock::time_point now = Clock::now();
    if (reloads_files_ && now - looked_at_files_ >= time_between_file_looks) {
      looked_at_files_ = now;
      reload_files();
    }
    return desktop_->poll();
  }

  FrameStats render(SceneGraph& scene, const View& view) {
    if (!target_) target_ = engine_.store().create(TargetResource{}, {});
    if (const TargetDesc desc{.size = desktop_->size()};
        !engine_.store().get(target_).matches(desc)) {
      engine_.store().edit(target_).assign(desc);
    }
    engine_.store().get(target_).refines = true;
    const FrameStats stats = engine_.render(scene, view, target_);
    engine_.present(target_);
    return stats;
  }

  Image screenshot() {
    if (!target_) fail(ErrorKind::invalid_argument, "the window has shown no frame yet");
    return engine_.fetch(target_).image;
  }

  void cycle_backend() {
    constexpr std::array cycle{Backend::native, Backend::opengl, Backend::vulkan, Backend::hybrid,
                               Backend::trace};
    const auto current =
        static_cast<std::size_t>(std::ranges::find(cycle, engine_.info().backend) - cycle.begin());
    for (std::size_t step = 1; step < cycle.size(); ++step) {
      try {
        return engine_.set_backend(cycle.at((current + step) % cycle.size()));
      } catch (const Error& error) {
        if (error.kind() != ErrorKind::unavailable) throw;
      }
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  void reload_files() {
    for (const Error& error :
         engine_.store().registry().reload_changed_files(Reloading::when_settled)) {
      if (on_reload_error_) {
        on_reload_error_(error);
      } else {
        fmt::print(stderr, "cannot reload: {}\n", error.what());
      }
    }
  }

  EngineState& engine_;
  std::string first_title_;
  Size first_size_;
  bool reloads_files_;
  std::function<void(const Error&)> on_reload_error_;
  SdlVideo video_;  // Stays connected from one desktop window to the next.
  std::unique_ptr<SdlWindow> desktop_;
  Target target_;
  Clock::time_point looked_at_files_ = Clock::now();
};

Window::Window(Engine& engine, const WindowDesc& desc) {
  check_sides("a window", desc.size);
  check_resolution(desc.fullscreen_resolution);
  if (engine.state_->has_window()) {
    fail(ErrorKind::invalid_argument, "the engine already has a window");
  }
  state_ = std::make_unique<WindowState>(*engine.state_, desc);
  state_->surface().reveal();
  if (desc.fullscreen) set_fullscreen(true, desc.fullscreen_resolution);
}

Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

Input Window::poll() { return state_->poll(); }

FrameStats Window::render(Scene& scene, const View& view) {
  return state_->render(*scene.graph_, view);
}

Image Window::screenshot() { return state_->screenshot(); }

void Window::set_fullscreen(bool fullscreen, Size resolution) {
  check_resolution(resolution);
  state_->surface().set_fullscreen(fullscreen, resolution);
}

void Window::cycle_backend() { state_->cycle_backend(); }
void Window::close() { state_->surface().close(); }
void Window::set_title(std::string_view title) { state_->surface().set_title(title); }
void Window::set_mouse_captured(bool captured) { state_->surface().set_mouse_captured(captured); }

bool Window::is_open() const { return state_->surface().is_open(); }
bool Window::is_focused() const { return state_->surface().is_focused(); }
bool Window::is_minimized() const { return state_->surface().is_minimized(); }
bool Window::is_fullscreen() const { return state_->surface().is_fullscreen(); }
bool Window::is_mouse_captured() const { return state_->surface().is_mouse_captured(); }
Size Window::size() const { return state_->surface().size(); }
float Window::scale() const { return state_->surface().scale(); }
double Window::refresh_rate() const { return state_->surface().refresh_rate(); }

}  // namespace daedal
