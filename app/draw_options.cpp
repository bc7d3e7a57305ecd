// Declaring and checking the shared drawing flags.
#include "draw_options.hpp"

#include <algorithm>
#include <utility>

#include "backends.hpp"
#include "core/fail.hpp"
#include "platform/console.hpp"
#include "platform/staged_file.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

// Reaching a moment means simulating all before it, so this bounds the wait: about 11 days.
constexpr double max_seconds = 1e6;
constexpr int max_frames = 10'000'000;
constexpr int max_threads = 256;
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
           [&](std::string_view text) { options.stats = parse_path(text); }},
          {"--resolution", "WxH", "In pixels (1280x720)",
           [&](std::string_view text) { options.resolution = parse_size(text, max_image_side); }},
          {"--time", "S", "The first frame's moment, in seconds (0)",
           [&](std::string_view text) { timeline.start = parse_number(text, 0, max_seconds); }},
          {"--frames", "N", "How many frames (1); put {frame} or {frame:4} in the name",
           [&](std::string_view text) { timeline.frames = parse_integer(text, 1, max_frames); }},
          {"--frame-rate", "R", "Frames a second (30; in a window, the display's)",
           [&](std::string_view text) { timeline.frame_rate = parse_number(text, 0.001, 10000); }},
          {"--fullscreen", "", "Open the window over the whole display",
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
          {"--backend", "NAME", "auto, native (the CPU) or opengl (auto)",
           [&](std::string_view text) {
             parse_name(text, backends().names());
             options.backend = text;
           }},
          {"--threads", "N", "Threads that draw on the CPU (one a core)",
           [&](std::string_view text) { options.threads = parse_integer(text, 1, max_threads); }},
          {"--simd", "NAME", list_of(simd) + " (the best here)",
           [&, simd](std::string_view text) { options.simd = simd[parse_name(text, simd)]; }},
          {"--background-color", "R,G,B", "sRGB from 0 to 1, in place of the sky",
           [&](std::string_view text) { options.background = parse_triple(text, 0, 1); }},
          {"--tone-mapping", "NAME", tone_mappings.list() + " (neutral)",
           [&, tone_mappings](std::string_view text) {
             options.tone_mapping = tone_mappings.parse(text);
           }},
      }};
}

void check_destinations(const DrawOptions& options, std::string_view model) {
  std::vector<std::filesystem::path> paths;
  if (options.output) {
    const int last = options.timeline.frame_count() - 1;
    paths.push_back(options.output->expand(last, model));
    if (options.output->is_numbered() && last > 0) {
      paths.push_back(options.output->expand(0, model));
    }
    if (paths.front() == "-" && standard_output_is_terminal()) {
      throw UsageError("--output - would print a PNG file on the terminal; redirect it");
    }
  }
  for (const std::filesystem::path& path : {options.stats, options.save}) {
    if (path.empty()) continue;
    const auto is_same = [&](const auto& other) {
      return path != "/dev/null" && other.lexically_normal() == path.lexically_normal();
    };
    if (std::ranges::any_of(paths, is_same)) {
      throw UsageError(fmt::format("two results would both go to '{}'", path.string()));
    }
    paths.push_back(path);
  }
  for (const std::filesystem::path& path : paths) {
    if (path != "-") check_writable(path);
  }
}

}  // namespace

std::vector<FlagGroup> with_draw_flags(FlagGroup own, DrawOptions& options) {
  return {std::move(own), output_flags(options), camera_flags(options.camera),
          rendering_flags(options)};
}

void check(const DrawOptions& options, std::string_view model) {
  check(options.camera);
  if (options.timeline.time_of(options.timeline.frame_count() - 1) > max_seconds) {
    throw UsageError(fmt::format("the last frame must come within {} seconds", max_seconds));
  }
  if (options.output && options.output->format() == OutputFormat::gif &&
      options.timeline.frames_per_second() > max_gif_frame_rate) {
    throw UsageError(fmt::format("a GIF's --frame-rate can be at most {}", max_gif_frame_rate));
  }
  check_destinations(options, model);
}

Engine start_engine(const DrawOptions& options) {
  const std::optional<Backend> backend = backends().parse(options.backend);
  if (!backend) {
    fail(ErrorKind::unavailable, "the {} back end is not in this build; use native or opengl",
         options.backend);
  }
  return Engine({.backend = *backend, .threads = options.threads, .simd = options.simd});
}

}  // namespace daedal::app
