// What a drawing command shows: the seam between it and the loops that all such commands share.
#pragma once

#include <daedal/camera.hpp>
#include <daedal/input.hpp>
#include <daedal/scene.hpp>
#include <nlohmann/json_fwd.hpp>
#include <string>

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
  // Readies `scene()` for a picture `blend` of the way through the last `advance`, and returns the
  // view that the options ask for.
  virtual View prepare_frame(const DrawOptions& options, Size size, float blend) = 0;
  virtual Scene& scene() = 0;

  // Whether the user is steering a view with the mouse, so that the window should capture it.
  [[nodiscard]] virtual bool uses_mouse_look() const = 0;
  // A few words for the window's title.
  [[nodiscard]] virtual std::string status() const = 0;
  // Adds its own members to what --stats writes.
  virtual void add_stats(nlohmann::ordered_json& stats) const = 0;
  // The file that --save writes.
  [[nodiscard]] virtual std::string saved() const = 0;
};

// One run of a drawing command.
struct Drawing {
  std::string_view command;
  // What {model} expands to.
  std::string_view model;
  const DrawOptions& options;
  Engine& engine;
  Subject& subject;
};

// Shows a subject, which must be at the timeline's start, in a window; or writes the files that the
// options name. With no such files and no display, it writes a picture to the current folder.
void show(const Drawing& drawing);

}  // namespace daedal::app
