// The flags of every command that draws.
#pragma once

#include <daedal/camera.hpp>
#include <daedal/engine.hpp>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "camera_options.hpp"
#include "command.hpp"
#include "effect_options.hpp"
#include "output_name.hpp"
#include "pack_options.hpp"
#include "post_options.hpp"

namespace daedal::app {

// Which moments are drawn.
struct Timeline {
  double start = 0.0;
  bool has_start = false;  // Whether it was given.
  // A window without these runs until it is closed, at the display's rate.
  std::optional<int> frames;
  std::optional<double> frame_rate;

  [[nodiscard]] int frame_count() const { return frames.value_or(1); }
  [[nodiscard]] double frames_per_second() const { return frame_rate.value_or(30.0); }
  [[nodiscard]] double time_of(int frame) const { return start + frame / frames_per_second(); }
};

struct DrawOptions {
  Backend backend = Backend::automatic;
  int threads = 0;
  std::string simd;

  Size resolution{1280, 720};
  bool has_own_resolution = false;
  std::optional<glm::vec3> background;  // sRGB.
  ToneMapping tone_mapping = ToneMapping::neutral;
  int samples = 1;
  int reflection_depth = View{}.reflection_depth;
  int anisotropy = 1;
  bool transparent = false;
  // Without a flag for them, each command has its own rule.
  std::optional<bool> shadows;
  PackOptions packs;
  EffectOptions effect;
  PostOptions post;
  CameraOptions camera;
  Timeline timeline;
  bool fullscreen = false;
  // Without a flag for it, windows have the display and files do not.
  std::optional<bool> overlay;
  std::string language;  // Empty for the environment's.

  std::optional<OutputName> output;
  std::optional<FilePattern> depth;
  std::optional<FilePattern> ids;
  std::optional<FilePattern> normals;
  std::optional<FilePattern> stats;
  // A command adds its own flags for these.
  std::optional<FilePattern> save;
  std::optional<FilePattern> reference;
  std::optional<double> reference_threshold;

  [[nodiscard]] bool wants_ground_truth() const { return depth || ids || normals; }
  [[nodiscard]] bool wants_frames() const {
    return output || wants_ground_truth() || stats || reference;
  }
  [[nodiscard]] bool wants_window() const { return !wants_frames() && !save; }
  // Whether any file holds more than the last frame.
  [[nodiscard]] bool writes_every_frame() const;
  // Whether one of the results goes there, so that tables and figures must keep out of it.
  [[nodiscard]] bool takes_standard_output() const;
};

// A command's `own` flags, followed by the shared ones, which write to `options`. The help gives
// the number of samples that `options` has now as the default.
std::vector<FlagGroup> with_draw_flags(FlagGroup own, DrawOptions& options);

// Throws for flags that contradict each other, for results that would replace one of `inputs`, and
// for files that cannot be written, so that nobody waits for a render that is bound to fail.
// `models` are what {model} expands to.
void check(const DrawOptions& options, std::span<const std::string> models,
           std::span<const std::filesystem::path> inputs);

Engine start_engine(const DrawOptions& options);

}  // namespace daedal::app
