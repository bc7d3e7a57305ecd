// Where the walker stands and looks.
#pragma once

#include <cmath>

#include "maze/grid.hpp"

namespace daedal::maze {

struct Pose {
  PlanPoint position{0.0};
  // Radians, as for `heading_and_pitch`.
  float heading = 0.0F;
  float pitch = 0.0F;

  bool operator==(const Pose&) const = default;
};

// These are exactly `to` where `blend` is 1, so a picture does not depend on the tick before it.

template <typename Value, typename Scalar>
Value blended(const Value& from, const Value& to, Scalar blend) {
  return to + (from - to) * (1 - blend);
}

// Turns the short way round.
inline float blended_angle(float from, float to, float blend) {
  return to + std::remainder(from - to, 2 * pi) * (1 - blend);
}

inline Pose blended(const Pose& from, const Pose& to, float blend) {
  return {blended(from.position, to.position, double{blend}),
          blended_angle(from.heading, to.heading, blend), blended(from.pitch, to.pitch, blend)};
}

}  // namespace daedal::maze
