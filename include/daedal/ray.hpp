// What a scene's ray and collision queries take and give.
#pragma once

#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>

namespace daedal {

/// A straight way through the world.
struct Ray {
  /// In the world.
  glm::vec3 origin{0.0F};
  /// Any length but 0.
  glm::vec3 direction{0.0F, 0.0F, -1.0F};
  /// Metres.
  float length = infinity;
};

/// Where a ray or a moving shape meets a triangle.
struct Hit {
  /// The one that has the mesh: in a placed model, a part.
  Node node{};
  /// Its position among its mesh's triangles.
  std::uint32_t triangle = 0;
  /// On the triangle, in the world.
  glm::vec3 point{0.0F};
  /// A unit vector from that point towards the side that the ray or the shape is on.
  glm::vec3 normal{0.0F};
  /// The metres that the ray or the shape has gone.
  float distance = 0.0F;
};

/// All points within `radius` of the line from `position` to `position + axis`, in the world. With
/// no axis it is a sphere.
struct Capsule {
  glm::vec3 position{0.0F};
  float radius = 0.5F;
  glm::vec3 axis{0.0F};
};

/// How a slide ended.
struct Slide {
  /// The capsule's new position.
  glm::vec3 position{0.0F};
  /// Of all that it touched, the normal that points most nearly up; 0 if it touched nothing.
  glm::vec3 normal{0.0F};
};

}  // namespace daedal
