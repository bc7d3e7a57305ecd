// A moving capsule against one triangle. Everything is in doubles, in the world.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <optional>

namespace daedal {

using TriangleCorners = std::array<glm::dvec3, 3>;

// A capsule's middle line.
struct Segment {
  [[nodiscard]] Segment moved(const glm::dvec3& offset) const { return {start + offset, axis}; }

  glm::dvec3 start;
  glm::dvec3 axis;
};

// Where a segment and a triangle are nearest to each other.
struct Gap {
  glm::dvec3 point;   // On the triangle.
  glm::dvec3 normal;  // From there towards the segment; where they cross, towards its middle.
  double length;      // Where they cross, minus the way to its nearer end.
};

Gap gap_between(const Segment& segment, const TriangleCorners& triangle);

struct Contact {
  Gap gap;
  double distance;  // That the capsule has moved.
};

// When a capsule that moves up to `reach` along the unit vector `direction` first touches a
// triangle. One that overlaps it already touches at once, unless it is moving along it or away.
std::optional<Contact> first_contact(const Segment& segment, double radius,
                                     const glm::dvec3& direction, double reach,
                                     const TriangleCorners& triangle);

}  // namespace daedal
