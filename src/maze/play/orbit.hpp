// The sky camera: it circles above the maze, and closes in on the walker as it zooms.
#pragma once

#include <daedal/camera.hpp>
#include <daedal/input.hpp>

#include "maze/grid.hpp"

namespace daedal::maze {

// What the sky camera looks at.
struct Subject {
  PlanPoint center;
  double radius = 1.0;  // Of the circle that fills the picture before any zoom.
  PlanPoint walker;
};

class Orbit {
 public:
  // The mouse, the arrows, A and D orbit; the wheel, W, S, minus and equals zoom. Until the user
  // first orbits, it drifts round by itself.
  void update(const Input& input, double seconds);

  [[nodiscard]] Camera camera(const Subject& subject, float view_angle, float aspect) const;

  friend Orbit blended(const Orbit& from, const Orbit& to, float blend);

 private:
  static constexpr float first_elevation = 0.9F;

  // Radians. The heading is a double so that its drift does not depend on the length of a tick.
  double heading_ = 0.35;
  float elevation_ = first_elevation;
  float zoom_ = 0.0F;  // Each unit halves the distance.
  bool drifts_ = true;
};

}  // namespace daedal::maze
