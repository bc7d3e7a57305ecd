// A window on the desktop, and a ready-made loop to run in it. Link `daedal::window`.
#pragma once

#include <daedal/camera.hpp>
#include <daedal/engine.hpp>
#include <daedal/image.hpp>
#include <daedal/input.hpp>
#include <functional>
#include <memory>
#include <string_view>

namespace daedal {

/// How a window opens.
struct WindowDesc {
  std::string_view title = "Daedal";
  /// In the desktop's units, each of which is several pixels on a dense display.
  Size size{1280, 720};
  bool fullscreen = false;
  /// As for `Window::set_fullscreen`.
  Size fullscreen_resolution{};
  /// Whether `Window::poll` reloads the engine's changed files, a few times a second.
  bool reloads_files = true;
  /// Hears of each file that fails to reload. Without it, errors go to standard error.
  std::function<void(const Error&)> on_reload_error{};
};

/// A resizable window that an engine draws into. An engine has one at a time and must outlive it.
/// Use all of a program's windows from one thread.
class Window {
 public:
  /// Throws `ErrorKind::unavailable` if there is no display, or if the engine's named back end
  /// cannot draw on it.
  explicit Window(Engine& engine, const WindowDesc& desc = {});
  Window(Window&& other) noexcept;
  Window& operator=(Window&& other) noexcept;
  ~Window();

  /// Handles the desktop's events, and returns the input since the last call. Call it every frame.
  /// No key is held while the window lacks the focus.
  Input poll();
  /// Draws a scene at the window's size and shows it.
  FrameStats render(Scene& scene, const View& view);
  /// The picture that `render` last showed. Throws if there is none yet.
  [[nodiscard]] Image screenshot();

  /// Makes `is_open` false, as the close button does. The window shows until it is destroyed.
  void close();
  /// UTF-8.
  void set_title(std::string_view title);
  /// Fills the display, or returns to the size before. 0x0 is the desktop's resolution. Where the
  /// display has no mode for another, the picture is drawn at that size and scaled to fit.
  void set_fullscreen(bool fullscreen, Size resolution = {});
  /// Changes to the next back end that can start, in the order of `Backend` and round at the end.
  void cycle_backend();
  /// While captured the pointer is hidden and cannot leave, and its motion is raw and unbounded.
  void set_mouse_captured(bool captured);

  /// Until the user or `close` closes it.
  [[nodiscard]] bool is_open() const;
  /// How the window stands, as of the last `poll` or change.
  [[nodiscard]] bool is_focused() const;
  [[nodiscard]] bool is_minimized() const;
  [[nodiscard]] bool is_fullscreen() const;
  [[nodiscard]] bool is_mouse_captured() const;
  /// Of the picture, in pixels.
  [[nodiscard]] Size size() const;
  /// The picture's pixels to a point: 1 on an ordinary display, and more on a dense one.
  [[nodiscard]] float scale() const;
  /// Frames a second of the display that the window is on; 60 if it does not say.
  [[nodiscard]] double refresh_rate() const;

 private:
  std::unique_ptr<class WindowState> state_;
};

/// How a `Host` keeps time.
struct HostDesc {
  /// Ticks a second.
  double tick_rate = 60.0;
  /// The most frames a second; 0 is the display's refresh rate.
  double frame_rate = 0.0;
  /// The same while the window is unfocused. While it is minimised, only the ticks go on.
  double background_frame_rate = 15.0;
  /// The most seconds by which the ticks catch up after a stall. The rest is dropped.
  double max_catch_up = 0.25;
};

/// The ready-made loop: ticks of a fixed length, and frames in between. It sleeps when ahead.
class Host {
 public:
  /// Advances the simulation by `seconds`, which is always the same. Each key press and each bit
  /// of mouse motion reaches exactly one tick.
  using Tick = std::function<void(const Input& input, double seconds)>;
  /// Calls `Window::render` for the moment `blend` (0 to 1) of the way from the state before the
  /// latest tick to the state after it.
  using Frame = std::function<void(float blend)>;

  /// Throws `ErrorKind::invalid_argument` for rates and times that make no sense. The window must
  /// outlive it.
  explicit Host(Window& window, const HostDesc& desc = {});

  /// Polls, ticks and draws until the window is closed. What a callback throws passes through.
  void run(const Tick& tick, const Frame& frame);

 private:
  Window* window_;
  HostDesc desc_;
};

}  // namespace daedal
