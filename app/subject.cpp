// Choosing between a window and files.
#include "subject.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/gtc/quaternion.hpp>

#include "frame_loop.hpp"
#include "platform/console.hpp"
#include "window_loop.hpp"

namespace daedal::app {
namespace {

// Whether a camera changes far more in the first of two equal steps than in the second.
bool is_cut(const Camera& first, const Camera& second, const Camera& third) {
  const auto jumps = [](const auto& a, const auto& b, const auto& c) {
    constexpr float suddenness = 8;
    constexpr float rounding = 1e-5F;
    return glm::length(b - a) > suddenness * glm::length(c - b) + rounding * glm::length(b);
  };
  const auto axes = [](const Camera& camera) { return camera.rotation * glm::vec3(1, 2, 3); };
  const auto lens = [](const Camera& camera) {
    return glm::vec2(camera.view_angle, camera.orthographic_height);
  };
  return jumps(first.position, second.position, third.position) ||
         jumps(axes(first), axes(second), axes(third)) ||
         jumps(lens(first), lens(second), lens(third));
}

}  // namespace

View Drawing::prepare_frame(Size size, float blend) const {
  View view = subject.prepare_frame(options, size, blend);
  view.tone_mapping = options.tone_mapping;
  // A window may have left `trace` since it began.
  const bool takes_any = engine.backend() == Backend::trace;
  view.samples = takes_any || options.samples == 1 ? options.samples : 4;
  view.reflection_depth = options.reflection_depth;
  view.anisotropy = options.anisotropy;
  view.transparent = options.transparent;
  view.effect = effect.sized_for(subject.size_in_metres());
  options.post.apply_to(view, subject.size_in_metres());
  return view;
}

// The blur runs both ways, so any moment nearby tells the motion, and no frame needs the one
// before.
View Drawing::prepare_moving_frame(Size size, float blend, double frames_advanced) const {
  if (!options.post.blurs_motion()) return prepare_frame(size, blend);
  const float far_blend = blend < 0.5F ? 1 : 0;
  const float near_blend = (blend + far_blend) / 2;
  const Camera far = prepare_frame(size, far_blend).camera;
  const Camera near = prepare_frame(size, near_blend).camera;
  subject.scene().mark_motion_start();
  View view = prepare_frame(size, blend);
  if (subject.jumps_between(blend, near_blend) || is_cut(view.camera, near, far)) return view;
  view.previous_camera = near;
  view.shutter =
      static_cast<float>(options.post.shutter / (std::abs(near_blend - blend) * frames_advanced));
  return view;
}

Shown show(const Drawing& drawing) {
  // Until here there was nothing for Ctrl-C to clean up.
  defer_interrupts();
  if (!drawing.options.wants_window()) {
    run_frame_loop(drawing, drawing.options.output);
    return Shown::in_files;
  }

  const std::optional<std::string> reason = run_window_loop(drawing);
  if (!reason) return Shown::in_window;
  const std::string name = unused_picture_name(drawing.command).string();
  tell(*reason);
  run_frame_loop(drawing, OutputName(name));
  if (!interrupted()) tell(fmt::format("wrote {} instead of opening a window", name));
  return Shown::in_files;
}

}  // namespace daedal::app
