// daedal view: model files, framed and lit.
#include <limits>
#include <memory>
#include <new>

#include "command.hpp"
#include "core/fail.hpp"
#include "display/keys.hpp"
#include "platform/console.hpp"
#include "values.hpp"
#include "viewer.hpp"

namespace daedal::app {
namespace {

constexpr int max_index = std::numeric_limits<int>::max();
constexpr int turntable_frames = 120;

float parse_angle(std::string_view text) { return radians(parse_float(text, -360, 360)); }

Intrinsics parse_intrinsics(std::string_view text) {
  constexpr double max_pixels = 1e7;
  constexpr float min_focal_length = 1;
  const glm::vec4 numbers = parse_quadruple(text, -max_pixels, max_pixels);
  if (numbers[0] < min_focal_length || numbers[1] < min_focal_length) {
    throw UsageError("FX and FY must be at least one pixel");
  }
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

FlagGroup model_flags(ViewOptions& options) {
  return {
      "Model",
      {
          {"FILE...", "", "glTF, .x, OBJ, FBX, STL, PLY or Collada",
           [&](std::string_view text) { options.files.push_back(parse_path(text)); }},
          {"--animation", "NAME|INDEX", "The clip to play, or none (the first)",
           [&](std::string_view text) { options.animation = text; }},
          {"--scene", "N", "Which of a glTF file's scenes, from 0 (the file's choice)",
           [&](std::string_view text) { options.scene = parse_integer(text, 0, max_index); }},
          {"--asset-root", "DIR", "Read only what lies in here when a model names other files",
           [&](std::string_view text) { options.asset_root = parse_path(text); }},
          {"--hdri-file", "FILE", "A panorama that lights the model in place of the studio",
           [&](std::string_view text) { options.hdri_file = parse_path(text); }},
          {"--studio-intensity", "X", "Multiplies all light but the model's own (1)",
           [&](std::string_view text) { options.studio_intensity = parse_float(text, 0, 1e6); }},
          {"--save", "FILE.glb", "Write the model as binary glTF",
           [&](std::string_view text) {
             if (options.draw.save.emplace(text).extension() != ".glb") {
               throw UsageError("expected a name that ends in .glb");
             }
           }},
          {"--reference", "FILE", "Compare the last frame with this picture",
           [&](std::string_view text) { options.draw.reference.emplace(text); }},
          {"--reference-threshold", "X", "Fail above this RMS difference, from 0 to 1 (0.02)",
           [&](std::string_view text) {
             options.draw.reference_threshold = parse_number(text, 0, 1);
           }},
      }};
}

FlagGroup view_camera_flags(ViewOptions& options) {
  return {"Camera",
          {
              {"--camera-azimuth-angle", "DEG", "Round to the right from the front (30)",
               [&](std::string_view text) { options.azimuth = parse_angle(text); }},
              {"--camera-elevation-angle", "DEG", "Up from level (20)",
               [&](std::string_view text) { options.elevation = parse_angle(text); }},
              {"--camera-index", "N", "Use one of the file's cameras, from 0",
               [&](std::string_view text) {
                 options.camera_index = parse_integer(text, 0, max_index);
               }},
              {"--camera-intrinsics", "FX,FY,CX,CY", "The lens in pixels, as OpenCV has it",
               [&](std::string_view text) { options.intrinsics = parse_intrinsics(text); }},
              {"--turntable", "", "Go once round the model over --frames (120 in a sequence)",
               [&](std::string_view) { options.turntable = true; }},
          }};
}

void check_view_options(const ViewOptions& options) {
  if (options.files.empty()) throw UsageError("view needs a model file");
  if (options.draw.reference_threshold && !options.draw.reference) {
    throw UsageError("--reference-threshold needs --reference");
  }
  const CameraOptions& camera = options.draw.camera;
  if (options.camera_index && (camera.position || camera.focal_point || camera.view_up)) {
    throw UsageError("--camera-index places the camera, so no other flag may");
  }
  if (options.intrinsics && (camera.view_angle || camera.orthographic_height)) {
    throw UsageError("--camera-intrinsics replaces --camera-view-angle and --camera-orthographic");
  }

  std::vector<std::filesystem::path> inputs = options.files;
  if (!options.hdri_file.empty()) inputs.push_back(options.hdri_file);
  check(options.draw, model_names(options.files), inputs);
}

Shown view_file(Engine& engine, const ViewOptions& options, std::size_t file) {
  Viewer viewer(engine, options, file);
  const std::string model = model_name(options.files[file]);
  // A texture often has its model's name, which is also the usual name for a thumbnail.
  check(options.draw, std::span(&model, 1), viewer.exhibit().assets());
  return show({"view", model, options.draw, engine, viewer});
}

// A window opens on the first good file, and its keys reach the others.
void view_several_files(Engine& engine, const ViewOptions& options) {
  std::size_t failures = 0;
  for (std::size_t file = 0; file < options.files.size() && !interrupted(); ++file) {
    const std::string name = options.files[file].string();
    const auto report = [&](std::string_view cause) {
      const bool names_file = cause.find(name) != std::string_view::npos;
      if (!interrupted()) tell(fmt::format("{}{}", names_file ? "" : name + ": ", cause));
      ++failures;
    };
    try {
      if (view_file(engine, options, file) == Shown::in_window) break;
    } catch (const std::runtime_error& error) {
      report(error.what());
    } catch (const std::bad_alloc&) {
      report("out of memory");
    }
  }
  if (failures > 0) {
    fail(ErrorKind::bad_file, "{} of {} files failed", failures, options.files.size());
  }
}

void run_view(ViewOptions options) {
  Timeline& timeline = options.draw.timeline;
  if (options.turntable && !timeline.frames && options.draw.writes_every_frame()) {
    timeline.frames = turntable_frames;
  }
  check_view_options(options);

  Engine engine = start_engine(options.draw);
  // A bad effect or map is one failure, and not one for each file.
  const ChosenEffect tried(engine, options.draw.effect);
  if (!options.hdri_file.empty()) engine.load_environment_map(options.hdri_file);
  if (options.files.size() == 1) {
    view_file(engine, options, 0);
  } else {
    view_several_files(engine, options);
  }
}

constexpr const char* view_notes = R"(With no file to write or compare it opens a window. Its keys:
{}
Examples:
  daedal view car.glb --output car.png --depth car.npy
  daedal view fox.glb --animation Run --turntable --output fox.mp4
  daedal view *.glb --resolution 256x256 --no-background --output '{{model}}.png')";

}  // namespace

Command view_command() {
  const auto options = std::make_shared<ViewOptions>();
  std::vector<FlagGroup> groups = with_draw_flags(model_flags(*options), options->draw);
  groups.push_back(view_camera_flags(*options));
  return {.name = "view",
          .summary = "Show model files, framed and lit",
          .groups = std::move(groups),
          .notes = fmt::format(view_notes, key_table("view")),
          .run = [options] { run_view(*options); }};
}

}  // namespace daedal::app
