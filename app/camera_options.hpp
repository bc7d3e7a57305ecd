// The flags that place the camera, and the camera that they make.
#pragma once

#include <daedal/camera.hpp>
#include <optional>

#include "command.hpp"

namespace daedal::app {

struct CameraOptions {
  std::optional<glm::vec3> position;
  std::optional<glm::vec3> focal_point;
  std::optional<glm::vec3> view_up;
  std::optional<float> view_angle;  // Radians.
  std::optional<float> orthographic_height;

  // Whether more than the field of view is given.
  [[nodiscard]] bool replaces_camera() const {
    return position || focal_point || view_up || orthographic_height;
  }
};

// The flags write to `options`.
FlagGroup camera_flags(CameraOptions& options);
// Throws `UsageError` for flags that contradict each other.
void check(const CameraOptions& options);

// A subject's `own` camera, changed as the options say. Given only a position, it looks at the
// middle of `bounds`. Its near and far planes lie around all of `bounds` that is ahead.
Camera place_camera(const CameraOptions& options, const Camera& own, const Bounds& bounds);

}  // namespace daedal::app
