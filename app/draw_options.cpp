// Declaring and checking the shared drawing flags.
#include "draw_options.hpp"

#include <utility>

#include "backends.hpp"
#include "core/fail.hpp"
#include "destinations.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

// Reaching a moment means simulating all before it, so this bounds the wait: about 11 days.
constexpr double max_seconds = 1e6;
constexpr int max_frames = 10'000'000;
constexpr int max_threads = 256;
constexpr int max_traced_samples = 65536;
constexpr int max_reflection_depth = 8;
constexpr int max_anisotropy = 16;
// A GIF counts in hundredths of a second, and players show a frame of none for a tenth.
constexpr double max_gif_frame_rate = 100;

FlagGroup output_flags(DrawOptions& options) {
  Timeline& timeline = options.timeline;
  return {
      "Output",
      {
          {"--output", "FILE", "Write .png, .jpg, .mp4 or .gif; - is PNG on standard output",
           [&](std::string_view text) { options.output.emplace(text); }},
          {"--stats", "FILE", "Write timings and counts as JSON",
           [&](std::string_view text) { options.stats.emplace(text); }},
          {"--resolution", "WxH", "In pixels (1280x720)",
           [&](std::string_view text) {
             options.resolution = parse_size(text, max_image_side);
             options.has_own_resolution = true;
           }},
          {"--time", "S", "The first frame's moment, in seconds (0)",
           [&](std::string_view text) {
             timeline.start = parse_number(text, 0, max_seconds);
             timeline.has_start = true;
           }},
          {"--frames", "N", "How many frames (1); put {frame} or {frame:4} in the name",
           [&](std::string_view text) { timeline.frames = parse_integer(text, 1, max_frames); }},
          {"--frame-rate", "R", "Frames a second (30; in a window, the display's)",
           [&](std::string_view text) { timeline.frame_rate = parse_number(text, 0.001, 10000); }},
          {"--fullscreen", "", "Fill the display, at --resolution if that is given",
           [&](std::string_view) { options.fullscreen = true; }},
      }};
}

FlagGroup rendering_flags(DrawOptions& options) {
  const Choices<ToneMapping> tone_mappings{
      {"none", ToneMapping::none}, {"neutral", ToneMapping::neutral}, {"aces", ToneMapping::aces}};
  const std::vector<std::string> simd{"sse4", "avx2", "avx512", "neon", "portable"};
  return {
      "Rendering",
      {
          {"--backend", "NAME",
           "auto, native (the CPU), trace (rays), opengl, vulkan or hybrid (auto)",
           [&](std::string_view text) { options.backend = backends().parse(text); }},
          {"--threads", "N", "Threads that draw on the CPU (one a core)",
           [&](std::string_view text) { options.threads = parse_integer(text, 1, max_threads); }},
          {"--simd", "NAME", list_of(simd) + " (the best here)",
           [&, simd](std::string_view text) { options.simd = simd[parse_name(text, simd)]; }},
          {"--samples", "N",
           fmt::format("Anti-aliasing: 1 or 4; more for trace ({})", options.samples),
           [&](std::string_view text) {
             options.samples = parse_integer(text, 1, max_traced_samples);
           }},
          {"--reflection-depth", "N", "How often a ray may be reflected (4)",
           [&](std::string_view text) {
             options.reflection_depth = parse_integer(text, 0, max_reflection_depth);
           }},
          {"--anisotropy", "N", "Up to 16 samples keep slanted textures sharp (1)",
           [&](std::string_view text) {
             options.anisotropy = parse_integer(text, 1, max_anisotropy);
           }},
          {"--background-color", "R,G,B", "sRGB from 0 to 1, in place of the sky",
           [&](std::string_view text) { options.background = parse_triple(text, 0, 1); }},
          {"--no-background", "", "Leave the background transparent, in a PNG",
           [&](std::string_view) { options.transparent = true; }},
          {"--shadows", "", "Cast shadows", [&](std::string_view) { options.shadows = true; }},
          {"--no-shadows", "", "Cast none", [&](std::string_view) { options.shadows = false; }},
          choice_flag("--tone-mapping", tone_mappings, options.tone_mapping),
      }};
}

FlagGroup display_flags(DrawOptions& options) {
  return {"Display",
          {{"--overlay", "", "Show status, progress and the maze's map (in a window)",
            [&](std::string_view) { options.overlay = true; }},
           {"--no-overlay", "", "Show only the picture",
            [&](std::string_view) { options.overlay = false; }},
           {"--language", "TAG", "The display's language, such as de or pt_BR (the system's)",
            [&](std::string_view text) { options.language = text; }}}};
}

FlagGroup ground_truth_flags(DrawOptions& options) {
  const auto array_flag = [](const char* name, const char* help, std::optional<FilePattern>& file) {
    return Flag{name, "FILE.npy", help, [&file](std::string_view text) {
                  if (file.emplace(text).extension() != ".npy" && !file->is_stream()) {
                    throw UsageError("expected a name that ends in .npy, or else -");
                  }
                }};
  };
  return {"Ground truth, as NumPy arrays; 0 where nothing is",
          {array_flag("--depth", "float32 HxW: metres along the view axis", options.depth),
           array_flag("--ids", "uint32 HxW: node ids", options.ids),
           array_flag("--normals", "float32 HxWx3: normals in the world", options.normals)}};
}

}  // namespace

bool DrawOptions::writes_every_frame() const {
  const auto is_numbered = [](const auto& file) { return file && file->is_numbered(); };
  return (output && output->is_video()) || is_numbered(output) || is_numbered(depth) ||
         is_numbered(ids) || is_numbered(normals);
}

bool DrawOptions::takes_standard_output() const {
  const auto takes_it = [](const auto& file) { return file && file->is_standard_output(); };
  return takes_it(output) || takes_it(depth) || takes_it(ids) || takes_it(normals) ||
         takes_it(stats) || takes_it(save);
}

std::vector<FlagGroup> with_draw_flags(FlagGroup own, DrawOptions& options) {
  return {std::move(own),
          output_flags(options),
          ground_truth_flags(options),
          camera_flags(options.camera),
          rendering_flags(options),
          display_flags(options),
          post_flags(options.post),
          effect_flags(options.effect),
          pack_flags(options.packs)};
}

void check(const DrawOptions& options, std::span<const std::string> models,
           std::span<const std::filesystem::path> inputs) {
  check(options.camera);
  check(options.effect);
  if (options.samples != 1 && options.samples != 4 && options.backend != Backend::trace) {
    throw UsageError(
        fmt::format("--samples={} needs --backend=trace; the others take 1 or 4", options.samples));
  }
  if (options.timeline.time_of(options.timeline.frame_count() - 1) > max_seconds) {
    throw UsageError(fmt::format("the last frame must come within {} seconds", max_seconds));
  }
  if (options.output && options.output->format() == OutputFormat::gif &&
      options.timeline.frames_per_second() > max_gif_frame_rate) {
    throw UsageError(fmt::format("a GIF's --frame-rate can be at most {}", max_gif_frame_rate));
  }
  if (options.transparent && options.output && options.output->format() != OutputFormat::png) {
    throw UsageError(
        fmt::format("--no-background needs .png output: a {} file has no alpha channel",
                    options.output->extension()));
  }
  check_destinations(options, models, inputs);
}

Engine start_engine(const DrawOptions& options) {
  const Files& files = options.packs.files();
  Engine engine({.backend = options.backend, .threads = options.threads, .simd = options.simd});
  engine.files() = files;
  return engine;
}

}  // namespace daedal::app
