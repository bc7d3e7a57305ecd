// The flags of every command that draws.
#pragma once

#include <daedal/camera.hpp>
#include <daedal/engine.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "camera_options.hpp"
#include "command.hpp"
#include "output_name.hpp"

namespace daedal::app {

// Which moments are drawn.
struct Timeline {
  double start = 0.0;
  // A window without these runs until it is closed, at the display's rate.
  std::optional<int> frames;
  std::optional<double> frame_rate;

  [[nodiscard]] int frame_count() const { return frames.value_or(1); }
  [[nodiscard]] double frames_per_second() const { return frame_rate.value_or(30.0); }
  [[nodiscard]] double time_of(int frame) const { return start + frame / frames_per_second(); }
};

struct DrawOptions {
  std::string backend = "auto";
  int threads = 0;
  std::string simd;

  Size resolution{1280, 720};
  std::optional<glm::vec3> background;  // sRGB.
  ToneMapping tone_mapping = ToneMapping::neutral;
  CameraOptions camera;
  Timeline timeline;
  bool fullscreen = false;

  std::optional<OutputName> output;
  // Empty where not wanted, and "-" for standard output. A command adds its own flag for `save`.
  std::filesystem::path stats;
  std::filesystem::path save;

  [[nodiscard]] bool wants_window() const { return !output && stats.empty() && save.empty(); }
};

// A command's `own` flags, followed by the shared ones, which write to `options`.
std::vector<FlagGroup> with_draw_flags(FlagGroup own, DrawOptions& options);

// Throws for flags that contradict each other and for files that cannot be written, so that nobody
// waits for a render that is bound to fail. `model` is what {model} expands to.
void check(const DrawOptions& options, std::string_view model);

Engine start_engine(const DrawOptions& options);

}  // namespace daedal::app
