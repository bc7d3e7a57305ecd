// Small pieces of vector geometry that several layers need.
#pragma once

#include <cmath>
#include <daedal/math.hpp>
#include <glm/geometric.hpp>

namespace daedal {

template <glm::length_t Length>
bool is_finite(const glm::vec<Length, float>& vector) {
  for (glm::length_t i = 0; i < Length; ++i) {
    if (!std::isfinite(vector[i])) return false;
  }
  return true;
}

// `vector` at unit length, however long or short it is; `fallback` if it has no direction.
glm::vec3 direction_of(const glm::vec3& vector, const glm::vec3& fallback);

// Whether a quaternion can be normalised.
bool is_rotation(const glm::quat& rotation);

// Throws unless `to_matrix` can take it.
void check_transform(const Transform& transform);

glm::mat4 to_matrix(const Transform& transform);

// The box around a transformed box.
Bounds transformed(const Bounds& bounds, const glm::mat4& matrix);

}  // namespace daedal
