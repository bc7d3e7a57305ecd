// Cameras that look at something: framing it, and going round it.
#pragma once

#include <daedal/camera.hpp>

namespace daedal::studio {

// A camera, the point ahead of it that it goes round, and the unit axis that it goes round.
struct Shot {
  Camera camera;
  glm::vec3 focal_point{0.0F};
  glm::vec3 up{0.0F, 1.0F, 0.0F};
};

struct ShotDesc {
  // Only what it says of the lens counts, and not its place.
  Camera lens{.view_angle = FramingDesc{}.view_angle};
  Size size{1280, 720};
  // Radians from the front, which is +Z when +Y is up, and -Y when +Z is.
  float azimuth = FramingDesc{}.azimuth;
  float elevation = FramingDesc{}.elevation;
  glm::vec3 up{0.0F, 1.0F, 0.0F};
  // Leaves room for every azimuth.
  bool turntable = false;
};

glm::vec3 middle_of(const Bounds& bounds);
// Half of the diagonal; for a single point, a length that floats can tell apart there.
float radius_of(const Bounds& bounds);

// Centres `bounds` in the picture, from as near as shows all of them with a small margin.
Shot frame(const Bounds& bounds, const ShotDesc& desc);

// Moves the camera round the focal point: to its right by `azimuth`, then up by `elevation`.
Shot orbit(Shot shot, float azimuth, float elevation);

// Puts the near and far planes around all of `bounds` that is ahead.
void fit_planes(Camera& camera, const Bounds& bounds);

}  // namespace daedal::studio
