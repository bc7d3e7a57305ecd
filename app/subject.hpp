// What a drawing command shows: the seam between it and the loops that all such commands share.
#pragma once

#include <daedal/camera.hpp>
#include <daedal/input.hpp>
#include <daedal/scene.hpp>
#include <daedal/translation.hpp>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "display/readout.hpp"
#include "draw_options.hpp"

namespace daedal::app {

class Subject {
 public:
  Subject() = default;
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  virtual void handle(const Input& input) = 0;
  virtual void advance(double seconds) = 0;
  // Readies `scene()` for a picture `blend` of the way through the last `advance`, the time of its
  // effects included, and returns the view with the camera and the background that the options ask
  // for.
  virtual View prepare_frame(const DrawOptions& options, Size size, float blend) = 0;
  virtual Scene& scene() = 0;
  // About how many metres across the things are that a viewer takes in at once.
  [[nodiscard]] virtual float size_in_metres() const = 0;

  // Whether things jump between two blends of the last `advance`, as when a clip starts again.
  [[nodiscard]] virtual bool jumps_between(float /*blend*/, float /*other*/) const { return false; }

  // Whether the user is steering a view with the mouse, so that the window should capture it.
  [[nodiscard]] virtual bool uses_mouse_look() const { return false; }
  // Whether T switches ray tracing on and off.
  [[nodiscard]] virtual bool has_tracing_key() const { return false; }
  // What the display and the window's title show.
  virtual Readout readout(const Translator& words) = 0;
  // Adds its own members to what --stats writes.
  virtual void add_stats(nlohmann::ordered_json& stats) const = 0;
  // Does what --save asks for, if the command leaves that to it.
  virtual void save(const std::filesystem::path& /*path*/) const {}
  // Sees each picture that is drawn with no window, and may warn about it.
  virtual void review(const Image& /*picture*/, const View& /*view*/) {}
};

// One run of a drawing command.
struct Drawing {
  std::string_view command;
  // What {model} expands to.
  std::string_view model;
  const DrawOptions& options;
  Engine& engine;
  Subject& subject;
  ChosenEffect effect{engine, options.effect};

  // The subject's `prepare_frame`, with the flags that mean the same for every subject.
  [[nodiscard]] View prepare_frame(Size size, float blend) const;
  // The same with any motion blur. The last `advance` took this share of a frame's time.
  [[nodiscard]] View prepare_moving_frame(Size size, float blend, double frames_advanced) const;
};

enum class Shown { in_window, in_files };

// Shows a subject, which must be at the timeline's start, in a window; or writes the files that the
// options name. With no such files and no display, it writes a picture to the current folder.
Shown show(const Drawing& drawing);

}  // namespace daedal::app
