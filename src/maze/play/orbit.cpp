// The sky camera: it circles above the maze, and closes in on the walker as it zooms.
#include "maze/play/orbit.hpp"

#include <algorithm>

#include "maze/play/pose.hpp"

namespace daedal::maze {
namespace {

// Radians, and radians a second.
constexpr double drift_speed = 0.07;
constexpr float key_turn_speed = 1.2F;
constexpr float turn_a_mouse_count = 0.004F;
constexpr float lowest_elevation = 0.25F;

constexpr float zoom_a_notch = 0.2F;
constexpr float key_zoom_speed = 1.2F;
constexpr float widest_zoom = -1.0F;
constexpr float closest_zoom = 3.5F;
constexpr float least_height_above_walls = 0.8F;

float axis(const Keys& held, Key negative, Key positive) {
  return float(int{held[positive]} - int{held[negative]});
}

}  // namespace

void Orbit::update(const Input& input, double seconds) {
  const Keys& held = input.held;
  const auto time = static_cast<float>(seconds);
  const glm::vec2 keys(axis(held, Key::right, Key::left) + axis(held, Key::d, Key::a),
                       axis(held, Key::down, Key::up));
  const glm::vec2 turn = input.mouse_motion * turn_a_mouse_count + keys * (key_turn_speed * time);
  if (turn != glm::vec2(0.0F)) drifts_ = false;
  heading_ += drifts_ ? drift_speed * seconds : turn.x;
  elevation_ = std::clamp(elevation_ + turn.y, lowest_elevation, pi / 2);

  const float closer = axis(held, Key::s, Key::w) + axis(held, Key::minus, Key::equals);
  zoom_ += input.wheel * zoom_a_notch + closer * key_zoom_speed * time;
  zoom_ = std::clamp(zoom_, widest_zoom, closest_zoom);
}

Camera Orbit::camera(const Subject& subject, float view_angle, float aspect) const {
  // Seen from the first elevation, the circle's near and far edges touch those of the picture. For
  // that the camera must aim short of its centre.
  const float spread = std::min(tangent(view_angle / 2) * std::min(aspect * 0.8F, 1.0F), 0.8F);
  const float rise = sine(first_elevation);
  const float run = cosine(first_elevation);
  const float scale = power(0.5F, zoom_);
  const float radius = static_cast<float>(subject.radius) * scale;
  const float distance = std::max(radius * (rise / spread - spread * run * run / rise),
                                  least_height_above_walls / sine(elevation_));
  const float shortfall = radius * spread * cosine(elevation_) / rise;

  const auto heading = static_cast<float>(std::remainder(heading_, 2.0 * pi));
  const PlanPoint middle =
      blended(subject.center, subject.walker, std::clamp(double{zoom_}, 0.0, 1.0));
  const PlanPoint aim = middle - step_along(heading) * double{shortfall};
  const glm::quat rotation = heading_and_pitch(heading, -elevation_);
  return {.position = to_world(aim, wall_height) + rotation * glm::vec3(0, 0, distance),
          .rotation = rotation,
          .view_angle = view_angle,
          .near_plane = distance / 32,
          .far_plane = distance + 1000};
}

Orbit blended(const Orbit& from, const Orbit& to, float blend) {
  Orbit orbit = to;
  orbit.heading_ = blended(from.heading_, to.heading_, double{blend});
  orbit.elevation_ = blended(from.elevation_, to.elevation_, blend);
  orbit.zoom_ = blended(from.zoom_, to.zoom_, blend);
  return orbit;
}

}  // namespace daedal::maze
