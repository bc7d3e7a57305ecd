// What a camera sees: its matrices, and which boxes lie in its frustum.
#pragma once

#include <array>
#include <daedal/camera.hpp>
#include <daedal/image.hpp>

#include "frame/snapshot.hpp"

namespace daedal {

// Everything here is relative to `origin()`, as in a snapshot.
class ViewGeometry {
 public:
  // Throws if the camera makes no sense.
  ViewGeometry(const Camera& camera, Size size);

  [[nodiscard]] const glm::vec3& origin() const { return origin_; }
  [[nodiscard]] const glm::mat4& view_projection() const { return view_projection_; }
  [[nodiscard]] const SkyRays& sky_rays() const { return sky_rays_; }
  // See `ViewSnapshot::eye`.
  [[nodiscard]] glm::vec4 eye() const;

  // False only if nothing of the box can show.
  [[nodiscard]] bool may_see(const Bounds& box) const;
  // How far away a box's nearest point is, and its centre.
  [[nodiscard]] float distance_to_nearest(const Bounds& box) const;
  [[nodiscard]] float distance_to_centre(const Bounds& box) const;

 private:
  glm::vec3 origin_;
  glm::vec3 position_;
  glm::vec3 forward_{};
  bool orthographic_;
  glm::mat4 view_projection_{};
  SkyRays sky_rays_;
  std::array<glm::vec4, 6> planes_{};  // Positive inside.
};

}  // namespace daedal
