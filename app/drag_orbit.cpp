// Turning drags and the wheel into moves of the camera.
#include "drag_orbit.hpp"

#include <algorithm>

namespace daedal::app {
namespace {

constexpr float radians_per_count = 0.008F;
constexpr float zoom_per_notch = 0.87F;
constexpr float max_zoom = 1000.0F;

float elevation_of(const studio::Shot& shot) {
  const glm::vec3 back = shot.camera.rotation * glm::vec3(0, 0, 1);
  return arc_tangent(glm::dot(back, shot.up), glm::length(glm::cross(back, shot.up)));
}

// In metres, at the focal point.
float view_height(const studio::Shot& shot) {
  const Camera& camera = shot.camera;
  if (camera.orthographic_height > 0) return camera.orthographic_height;
  const float distance =
      glm::dot(camera.position - shot.focal_point, camera.rotation * glm::vec3(0, 0, 1));
  return 2 * distance * tangent(camera.view_angle / 2);
}

}  // namespace

void DragOrbit::handle(const Input& input, const studio::Shot& shown, Size size) {
  const glm::vec2 motion = input.mouse_motion;
  const bool is_left_drag = input.held[Key::mouse_left];
  if (input.held[Key::mouse_right] || input.held[Key::mouse_middle] ||
      (is_left_drag && input.held[Key::shift])) {
    const float metres_per_pixel = view_height(shown) / static_cast<float>(size.height);
    pan_ += shown.camera.rotation * glm::vec3(-motion.x, motion.y, 0) * metres_per_pixel;
  } else if (is_left_drag) {
    azimuth_ -= motion.x * radians_per_count;
    // Past a pole the model would be upside down.
    const float now = elevation_of(shown);
    elevation_ += std::clamp(motion.y * radians_per_count, -pi / 2 - now, pi / 2 - now);
  }
  if (input.wheel != 0) {
    zoom_ = std::clamp(zoom_ * power(zoom_per_notch, input.wheel), 1 / max_zoom, max_zoom);
  }
}

studio::Shot DragOrbit::apply(studio::Shot shot) const {
  shot = studio::orbit(shot, azimuth_, elevation_);
  Camera& camera = shot.camera;
  if (camera.orthographic_height > 0) {
    camera.orthographic_height *= zoom_;
  } else {
    camera.position += (camera.position - shot.focal_point) * (zoom_ - 1);
  }
  camera.position += pan_;
  shot.focal_point += pan_;
  return shot;
}

}  // namespace daedal::app
