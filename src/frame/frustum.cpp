#include "frame/frustum.hpp"

#include <algorithm>
#include <cmath>

namespace daedal {

bool LightVolume::reaches(const glm::vec4& plane) const {
  const glm::dvec3 normal(plane);
  const double height = glm::dot(normal, glm::dvec3(position)) + plane.w;
  if (height >= 0) return true;
  // How much the cone's steepest ray gains on the plane in each metre.
  const double length = glm::length(normal);
  const double along = glm::dot(normal, glm::dvec3(axis));
  const double across = std::sqrt(std::max(length * length - along * along, 0.0));
  const double climb = along >= cosine * length ? length : along * cosine + across * sine;
  return climb > 0 && height + climb * range >= 0;
}

Frustum::Frustum(const glm::mat4& view_projection, Size size) {
  // Lines and points reach half a pixel past their vertices, so the sides move out by a pixel.
  const glm::mat4 rows = glm::transpose(view_projection);
  const glm::vec4 wide = rows[3] * (1 + 2 / float(size.width));
  const glm::vec4 high = rows[3] * (1 + 2 / float(size.height));
  planes_ = {wide + rows[0], wide - rows[0],    high + rows[1],
             high - rows[1], rows[3] - rows[2], rows[2]};
}

bool Frustum::may_see(const Bounds& box) const {
  if (box.empty()) return false;
  return std::ranges::none_of(planes_, [&box](const glm::vec4& plane) {
    const glm::vec3 farthest_in(plane.x > 0 ? box.max.x : box.min.x,
                                plane.y > 0 ? box.max.y : box.min.y,
                                plane.z > 0 ? box.max.z : box.min.z);
    return glm::dot(glm::vec3(plane), farthest_in) + plane.w < 0;
  });
}

bool Frustum::may_see(const LightVolume& light) const {
  return std::ranges::all_of(planes_,
                             [&light](const glm::vec4& plane) { return light.reaches(plane); });
}

}  // namespace daedal
