#include "frame/view_geometry.hpp"

#include <algorithm>

#include "core/exact_math.hpp"
#include "core/fail.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

void check(const Camera& camera) {
  const auto require = [](bool holds, std::string_view what) {
    if (!holds) fail(ErrorKind::invalid_argument, "a camera's {}", what);
  };
  require(is_finite(camera.position), "position must be finite");
  require(is_rotation(camera.rotation), "rotation must be finite and not zero");
  require(camera.view_angle > 0 && camera.view_angle < pi, "view angle must be between 0 and pi");
  require(camera.orthographic_height >= 0 && camera.orthographic_height < infinity,
          "orthographic height must be finite and not negative");
  require(camera.far_plane > camera.near_plane, "far plane must lie beyond its near plane");
  if (camera.orthographic_height > 0) {
    require(camera.far_plane - camera.near_plane < infinity,
            "near and far planes must be finite if it is orthographic");
  } else {
    require(camera.near_plane > 0, "near plane must be above 0");
  }
}

// `half_extent` is half the picture's size one metre away. Depth runs from 1, near, to 0, far.
glm::dmat4 projection_of(const Camera& camera, glm::dvec2 half_extent, double aspect) {
  const double near = camera.near_plane;
  const double far = camera.far_plane;
  glm::dmat4 projection(0.0);
  if (camera.orthographic_height > 0) {
    projection[0][0] = 2 / (camera.orthographic_height * aspect);
    projection[1][1] = 2.0 / camera.orthographic_height;
    projection[2][2] = 1 / (far - near);
    projection[3][2] = far / (far - near);
    projection[3][3] = 1;
  } else {
    projection[0][0] = 1 / half_extent.x;
    projection[1][1] = 1 / half_extent.y;
    projection[2][2] = near / (far - near);
    projection[3][2] = near / (1 - near / far);
    projection[2][3] = -1;
  }
  return projection;
}

}  // namespace

ViewGeometry::ViewGeometry(const Camera& camera, Size size)
    : origin_(glm::trunc(camera.position)),
      position_(camera.position - origin_),
      orthographic_(camera.orthographic_height > 0) {
  check(camera);
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(camera.rotation)));
  const double aspect = static_cast<double>(size.width) / size.height;
  const double half_angle = camera.view_angle / 2.0;
  const glm::dvec2 half_extent =
      glm::dvec2(aspect, 1) * (exact::sine(half_angle) / exact::cosine(half_angle));

  glm::dmat4 view(glm::transpose(axes));
  view[3] = glm::dvec4(glm::transpose(axes) * -glm::dvec3(position_), 1);
  view_projection_ = projection_of(camera, half_extent, aspect) * view;
  forward_ = -axes[2];
  // An orthographic camera's rays would all hit one texel, so it too sees the sky in perspective.
  sky_rays_ = {forward_, axes[0] * half_extent.x, axes[1] * half_extent.y};

  // Lines and points reach half a pixel past their vertices, so the sides move out by a pixel.
  const glm::mat4 rows = glm::transpose(view_projection_);
  const glm::vec4 wide = rows[3] * (1 + 2 / float(size.width));
  const glm::vec4 high = rows[3] * (1 + 2 / float(size.height));
  planes_ = {wide + rows[0], wide - rows[0],    high + rows[1],
             high - rows[1], rows[3] - rows[2], rows[2]};
}

glm::vec4 ViewGeometry::eye() const {
  return orthographic_ ? glm::vec4(-forward_, 0.0F) : glm::vec4(position_, 1.0F);
}

bool ViewGeometry::may_see(const Bounds& box) const {
  if (box.empty()) return false;
  return std::ranges::none_of(planes_, [&box](const glm::vec4& plane) {
    const glm::vec3 farthest_in(plane.x > 0 ? box.max.x : box.min.x,
                                plane.y > 0 ? box.max.y : box.min.y,
                                plane.z > 0 ? box.max.z : box.min.z);
    return glm::dot(glm::vec3(plane), farthest_in) + plane.w < 0;
  });
}

float ViewGeometry::distance_to_nearest(const Bounds& box) const {
  if (!orthographic_) return glm::distance(glm::clamp(position_, box.min, box.max), position_);
  return distance_to_centre(box) - glm::dot(glm::abs(forward_), (box.max - box.min) * 0.5F);
}

float ViewGeometry::distance_to_centre(const Bounds& box) const {
  const glm::vec3 offset = (box.min + box.max) * 0.5F - position_;
  return orthographic_ ? glm::dot(offset, forward_) : glm::length(offset);
}

}  // namespace daedal
