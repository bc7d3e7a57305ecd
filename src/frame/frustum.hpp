// Which boxes and lights reach into the space that a projection shows.
#pragma once

#include <array>
#include <daedal/image.hpp>
#include <daedal/math.hpp>

namespace daedal {

// Where a point or spot light shines: a ball, or the part of one that lies in a cone.
struct LightVolume {
  // Whether any of it lies on the positive side of a plane, whose normal may have any length.
  [[nodiscard]] bool reaches(const glm::vec4& plane) const;

  glm::vec3 position{0.0F};
  float range = infinity;
  glm::vec3 axis{0.0F, -1.0F, 0.0F};
  // Of the angle between the axis and the cone's side.
  float cosine = -1;
  float sine = 0;
};

class Frustum {
 public:
  Frustum() = default;
  Frustum(const glm::mat4& view_projection, Size size);

  // False only if nothing of it can show.
  [[nodiscard]] bool may_see(const Bounds& box) const;
  [[nodiscard]] bool may_see(const LightVolume& light) const;

 private:
  std::array<glm::vec4, 6> planes_{};  // Positive inside.
};

// Whether two boxes share a point.
inline bool overlap(const Bounds& one, const Bounds& other) {
  return glm::all(glm::lessThanEqual(glm::max(one.min, other.min), glm::min(one.max, other.max)));
}

// From a point to the nearest point of a box.
inline float distance_between(const glm::vec3& point, const Bounds& box) {
  return glm::distance(glm::clamp(point, box.min, box.max), point);
}

}  // namespace daedal
