// Ruling out the causes of a blank picture, one trial drawing at a time.
#include "blank_picture.hpp"

#include <algorithm>

#include "studio/shot.hpp"
#include "toolkit/directions.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::app {
namespace {

struct Trial {
  // Whether anything's bounds are in the view.
  bool is_in_view = false;
  // Whether any surface covers a pixel, and whether surfaces cover them all.
  bool covers_some = false;
  bool covers_all = false;
};

Trial try_camera(Engine& engine, Scene& scene, const Camera& camera, Size size) {
  toolkit::OwnedResources owned(engine);
  const Target target = owned.keep(engine.create(TargetDesc{.size = size}));
  const FrameStats stats = engine.render(scene, {.camera = camera, .transparent = true}, target);
  const auto is_covered = [](Pixel pixel) { return pixel.a > 0; };
  const std::span<const Pixel> pixels = engine.read(target).pixels();
  return {stats.objects_drawn > 0, std::ranges::any_of(pixels, is_covered),
          std::ranges::all_of(pixels, is_covered)};
}

}  // namespace

bool is_blank(const Image& picture) {
  const std::span<const Pixel> pixels = picture.pixels();
  return pixels.size() > 1 &&
         std::ranges::all_of(pixels, [&](Pixel pixel) { return pixel == pixels.front(); });
}

std::string why_blank(Engine& engine, Scene& scene, const Bounds& bounds, const Camera& camera,
                      Size size) {
  const Trial as_shown = try_camera(engine, scene, camera, size);
  if (as_shown.covers_all) return "one surface of one colour fills the view";
  if (as_shown.covers_some) return "the model has the background's colour; try --background-color";
  if (!as_shown.is_in_view) return "the camera looks away from the model";

  constexpr Size trial_size{256, 256};
  const glm::vec3 back = camera.rotation * glm::vec3(0, 0, 1);
  const float azimuth = arc_tangent(back.x, back.z);
  const float elevation = toolkit::pitch_of(back);
  const auto shows_from = [&](float around, float above) {
    const studio::Shot shot =
        studio::frame(bounds, {.size = trial_size, .azimuth = around, .elevation = above});
    return try_camera(engine, scene, shot.camera, trial_size).covers_some;
  };
  if (shows_from(azimuth, elevation)) {
    const bool is_inside = glm::clamp(camera.position, bounds.min, bounds.max) == camera.position;
    return is_inside ? "the camera is inside the model, and sees only back faces or empty space"
                     : "from this camera the model is smaller than a pixel, or just out of view";
  }
  if (shows_from(azimuth + pi, -elevation)) {
    return "only back faces are turned to the camera; look from the other side, with "
           "--camera-azimuth-angle or --camera-elevation-angle";
  }
  if (shows_from(azimuth + 1, elevation + 1) || shows_from(azimuth + 1 + pi, -elevation - 1)) {
    return "the model is flat, and the camera sees it edge on";
  }
  return "every surface is fully transparent, or too small to cover a pixel";
}

}  // namespace daedal::app
