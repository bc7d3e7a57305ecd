// Ways of placing a camera.
#include <algorithm>
#include <daedal/camera.hpp>

#include "core/geometry.hpp"

namespace daedal {

Camera Camera::looking_at(const glm::vec3& position, const glm::vec3& focal_point,
                          const glm::vec3& up) {
  const glm::vec3 back = direction_of(position - focal_point, {0, 0, 1});
  // Looking along `up` leaves the roll open. North (-Z) then goes on top, as on a map.
  const glm::vec3 map_right = direction_of(glm::cross({0, 0, -1}, back), {1, 0, 0});
  const glm::vec3 right = direction_of(glm::cross(up, back), map_right);
  return {.position = position,
          .rotation = glm::quat_cast(glm::mat3(right, glm::cross(back, right), back))};
}

Camera Camera::framing(const Bounds& bounds, const FramingDesc& desc) {
  const Bounds box = bounds.empty() ? Bounds{glm::vec3(-1.0F), glm::vec3(1.0F)} : bounds;
  const glm::vec3 centre = box.min * 0.5F + box.max * 0.5F;
  const auto half_diagonal = static_cast<float>(glm::length(glm::dvec3(box.max - centre)));
  const float radius = half_diagonal > 0 ? half_diagonal : 1.0F;

  Camera camera{.rotation = heading_and_pitch(-desc.azimuth, -desc.elevation),
                .view_angle = desc.view_angle};
  const float distance = radius / sine(camera.view_angle / 2);
  camera.position = centre + camera.rotation * glm::vec3(0, 0, distance);
  camera.near_plane = distance / 100;
  camera.far_plane = distance * 100;
  return camera;
}

}  // namespace daedal
