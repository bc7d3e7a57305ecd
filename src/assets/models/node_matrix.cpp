#include "assets/models/node_matrix.hpp"

#include <algorithm>

#include "core/geometry.hpp"

namespace daedal {
namespace {

// The unit vector nearest to `wish` that is at right angles to the unit vector `axis`.
glm::dvec3 square_to_axis(const glm::dvec3& axis, const glm::dvec3& wish) {
  glm::dvec3 square = wish - axis * glm::dot(axis, wish);
  if (glm::length(square) <= 1e-9 * glm::length(wish)) {
    square = glm::cross(axis, std::abs(axis.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0));
  }
  return glm::normalize(square);
}

}  // namespace

Transform transform_of_matrix(const glm::mat4& matrix) {
  const glm::dmat3 axes(matrix);
  const auto length = [&](int axis) { return glm::length(axes[axis]); };
  // The longer axes fix the rotation, since the others may have no length at all.
  int first = 0;
  for (const int axis : {1, 2}) {
    if (length(axis) > length(first)) first = axis;
  }
  Transform transform{.position = matrix[3], .scale = glm::vec3(0.0F)};
  if (length(first) == 0) return transform;

  const int next = (first + 1) % 3;
  const int last = (first + 2) % 3;
  glm::dmat3 rotation(1.0);
  rotation[first] = glm::normalize(axes[first]);
  const bool next_leads = length(next) >= length(last);
  rotation[next] = square_to_axis(
      rotation[first], next_leads ? axes[next] : glm::cross(axes[last], rotation[first]));
  rotation[last] = glm::cross(rotation[first], rotation[next]);

  transform.rotation = glm::quat(glm::normalize(glm::quat_cast(rotation)));
  constexpr double largest = std::numeric_limits<float>::max();
  for (int axis = 0; axis < 3; ++axis) {
    const double scale = glm::dot(axes[axis], rotation[axis]);
    transform.scale[axis] = static_cast<float>(std::clamp(scale, -largest, largest));
  }
  return transform;
}

bool is_sheared(const glm::mat4& matrix) {
  constexpr float tolerance = 0.01F;
  const auto axis = [&](int number) { return direction_of(matrix[number], glm::vec3(0.0F)); };
  return std::max({std::abs(glm::dot(axis(0), axis(1))), std::abs(glm::dot(axis(1), axis(2))),
                   std::abs(glm::dot(axis(2), axis(0)))}) > tolerance;
}

}  // namespace daedal
