// Orbiting, panning and zooming with the mouse.
#pragma once

#include <daedal/input.hpp>

#include "studio/shot.hpp"

namespace daedal::app {

// What the user has done to a shot. It is kept apart from the shot, which may move on its own.
class DragOrbit {
 public:
  // `shown` is the shot on the screen, in a picture of this size.
  void handle(const Input& input, const studio::Shot& shown, Size size);
  [[nodiscard]] studio::Shot apply(studio::Shot shot) const;

 private:
  float azimuth_ = 0.0F;
  float elevation_ = 0.0F;
  // Multiplies the distance.
  float zoom_ = 1.0F;
  glm::vec3 pan_{0.0F};
};

}  // namespace daedal::app
