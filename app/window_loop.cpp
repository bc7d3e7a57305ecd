// The window's loop, its title, and the keys that every command has.
#include "window_loop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <daedal/error.hpp>
#include <daedal/window.hpp>
#include <utility>

#include "display/display.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

// Without --fullscreen, --resolution is only the window's size.
Size fullscreen_resolution(const DrawOptions& options) {
  return options.fullscreen && options.has_own_resolution ? options.resolution : Size{};
}

class WindowLoop {
 public:
  WindowLoop(const Drawing& drawing, Window& window)
      : drawing_(drawing),
        window_(window),
        display_(drawing, drawing.options.overlay.value_or(true)) {}

  void tick(Input input, double seconds) {
    if (interrupted()) window_.close();
    if (input.pressed[Key::f11]) {
      window_.set_fullscreen(!window_.is_fullscreen(), fullscreen_resolution(drawing_.options));
    }
    if (input.pressed[Key::b]) {
      window_.cycle_backend();
      show_title();
    }
    if (input.pressed[Key::t] && drawing_.subject.has_tracing_key()) switch_tracing();
    display_.handle(input);
    wants_screenshot_ = wants_screenshot_ || input.pressed[Key::f12];
    // A pointer that only crosses the window must not turn the view.
    const bool is_dragging = input.held[Key::mouse_left] || input.held[Key::mouse_middle] ||
                             input.held[Key::mouse_right];
    if (!window_.is_mouse_captured() && !is_dragging) input.mouse_motion = {};
    drawing_.subject.handle(input);
    drawing_.subject.advance(seconds);
    tick_seconds_ = seconds;
    capture_or_release_mouse(input);
  }

  void frame(float blend) {
    const Clock::time_point began = Clock::now();
    View view =
        drawing_.prepare_moving_frame(window_.size(), blend, tick_seconds_ / frame_seconds());
    view.transparent = false;  // A window has nothing behind it.
    view.overlay = display_.prepare(window_.size(), window_.scale(), pace_);
    window_.render(drawing_.subject.scene(), view);
    drawing_time_ += Clock::now() - began;
    if (std::exchange(wants_screenshot_, false)) save_screenshot();
    ++frames_;
    update_title();
    if (frames_ == drawing_.options.timeline.frames) window_.close();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void switch_tracing() {
    const Backend current = drawing_.engine.backend();
    if (current != Backend::trace) rasteriser_ = current;
    try {
      drawing_.engine.set_backend(current == Backend::trace ? rasteriser_ : Backend::trace);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::unavailable) throw;
      tell(error.what());
    }
    show_title();
  }

  // Since the frame before. A stall must not smear the picture.
  double frame_seconds() {
    const Clock::time_point before = std::exchange(framed_at_, Clock::now());
    return std::clamp(std::chrono::duration<double>(framed_at_ - before).count(), 1e-3, 0.1);
  }

  // The mouse is taken when the user begins to steer, or clicks while steering.
  void capture_or_release_mouse(const Input& input) {
    const bool steering = drawing_.subject.uses_mouse_look();
    if (input.pressed[Key::escape]) {
      if (!window_.is_mouse_captured()) window_.close();
      window_.set_mouse_captured(false);
    } else if (steering != was_steering_ || (steering && input.pressed[Key::mouse_left])) {
      window_.set_mouse_captured(steering);
    }
    was_steering_ = steering;
  }

  void save_screenshot() {
    try {
      const std::filesystem::path name = unused_picture_name(drawing_.command);
      window_.screenshot().save(name);
      tell(fmt::format("wrote {}", name.string()));
    } catch (const std::runtime_error& error) {
      // A full disk is no reason to end the game.
      tell(error.what());
    }
  }

  void update_title() {
    const Clock::time_point now = Clock::now();
    const double elapsed = std::chrono::duration<double>(now - titled_at_).count();
    constexpr double seconds_between_titles = 0.5;
    if (elapsed < seconds_between_titles) return;
    const auto frames = static_cast<double>(frames_ - frames_at_title_);
    pace_ = {frames / elapsed, std::exchange(drawing_time_, {}).count() / frames};
    titled_at_ = now;
    frames_at_title_ = frames_;
    show_title();
  }

  void show_title() {
    window_.set_title(fmt::format("Daedal {} - {} - {:.0f} fps, {}", drawing_.command,
                                  display_.status(), pace_.frame_rate,
                                  to_string(drawing_.engine.backend())));
  }

  const Drawing& drawing_;
  Window& window_;
  Display display_;
  Backend rasteriser_ = Backend::native;  // To go back to from `trace`.
  bool was_steering_ = false;
  bool wants_screenshot_ = false;
  std::int64_t frames_ = 0;
  std::int64_t frames_at_title_ = 0;
  std::chrono::duration<double, std::milli> drawing_time_{};  // Of the frames since the title.
  Pace pace_;
  double tick_seconds_ = 1;
  Clock::time_point framed_at_ = Clock::now();
  Clock::time_point titled_at_ = Clock::now();
};

}  // namespace

std::optional<std::string> run_window_loop(const Drawing& drawing) {
  const DrawOptions& options = drawing.options;
  const std::string title = fmt::format("Daedal {}", drawing.command);
  std::optional<Window> window;
  try {
    window.emplace(drawing.engine,
                   WindowDesc{.title = title,
                              .size = options.resolution,
                              .fullscreen = options.fullscreen,
                              .fullscreen_resolution = fullscreen_resolution(options),
                              .on_reload_error = [](const Error& error) { tell(error.what()); }});
  } catch (const Error& error) {
    // A back end that cannot draw on a display is an error of the same kind, and stays one.
    if (std::string_view(error.what()).starts_with("there is no display")) return error.what();
    throw;
  }

  WindowLoop loop(drawing, *window);
  Host(*window, {.frame_rate = options.timeline.frame_rate.value_or(0.0)})
      .run([&](const Input& input, double seconds) { loop.tick(input, seconds); },
           [&](float blend) { loop.frame(blend); });
  return std::nullopt;
}

}  // namespace daedal::app
