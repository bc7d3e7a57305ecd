#include "core/geometry.hpp"

#include "core/fail.hpp"

namespace daedal {

glm::vec3 direction_of(const glm::vec3& vector, const glm::vec3& fallback) {
  const glm::dvec3 wide(vector);
  const double length = glm::length(wide);
  return length > 0 && std::isfinite(length) ? glm::vec3(wide / length) : fallback;
}

bool is_rotation(const glm::quat& rotation) { return std::isnormal(glm::dot(rotation, rotation)); }

void check_transform(const Transform& transform) {
  if (!is_finite(transform.position) || !is_finite(transform.scale) ||
      !is_rotation(transform.rotation)) {
    fail(ErrorKind::invalid_argument, "a transform must be finite, and its rotation not zero");
  }
}

glm::mat4 to_matrix(const Transform& transform) {
  glm::mat4 matrix = glm::mat4_cast(glm::normalize(transform.rotation));
  for (int axis = 0; axis < 3; ++axis) matrix[axis] *= transform.scale[axis];
  matrix[3] = glm::vec4(transform.position, 1.0F);
  return matrix;
}

Bounds transformed(const Bounds& bounds, const glm::mat4& matrix) {
  if (bounds.empty()) return {};
  Bounds result{glm::vec3(matrix[3]), glm::vec3(matrix[3])};
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec3 from = glm::vec3(matrix[axis]) * bounds.min[axis];
    const glm::vec3 to = glm::vec3(matrix[axis]) * bounds.max[axis];
    result.min += glm::min(from, to);
    result.max += glm::max(from, to);
  }
  return result;
}

}  // namespace daedal
