// From rotations to directions, and from directions to angles.
#pragma once

#include <daedal/math.hpp>
#include <glm/geometric.hpp>

namespace daedal::toolkit {

inline glm::vec3 forward_of(const glm::quat& rotation) { return rotation * glm::vec3(0, 0, -1); }

// Radians above the level, as for `heading_and_pitch`.
inline float pitch_of(const glm::vec3& direction) {
  return arc_tangent(direction.y, glm::length(glm::vec2(direction.x, direction.z)));
}

}  // namespace daedal::toolkit
