#include "frame/view_geometry.hpp"

#include <algorithm>

#include "core/exact_math.hpp"
#include "core/geometry.hpp"

namespace daedal {
ViewGeometry::ViewGeometry(const Camera& camera, Size size)
    : camera_(camera),
      size_(size),
      origin_(glm::trunc(camera.position)),
      position_(camera.position - origin_),
      axes_(glm::mat3_cast(glm::normalize(glm::dquat(camera.rotation)))),
      forward_(-axes_[2]),
      shape_(static_cast<double>(size.width) / size.height * camera.pixel_aspect, 1) {
  const double half_angle = camera.view_angle / 2.0;
  half_slope_ = exact::sine(half_angle) / exact::cosine(half_angle);

  view_projection_ = projection() * view_matrix_at(position_);
  frustum_ = Frustum(view_projection_, size);
}

glm::dmat4 ViewGeometry::view_matrix_at(const glm::dvec3& eye) const {
  glm::dmat4 view(glm::transpose(axes_));
  view[3] = glm::dvec4(glm::transpose(axes_) * -eye, 1);
  return view;
}

glm::mat4 ViewGeometry::view_from_world() const { return view_matrix_at(camera_.position); }

glm::dvec2 ViewGeometry::half_extent_at(double depth) const {
  return shape_ * (orthographic() ? camera_.orthographic_height / 2.0 : half_slope_ * depth);
}

// Depth runs from 1, near, to 0, far.
glm::dmat4 ViewGeometry::projection() const {
  const double near = camera_.near_plane;
  const double far = camera_.far_plane;
  const glm::dvec2 shift(camera_.shift);
  glm::dmat4 matrix(0.0);
  matrix[0][0] = 1 / half_extent_at(1).x;
  matrix[1][1] = 1 / half_extent_at(1).y;
  if (orthographic()) {
    matrix[2][2] = 1 / (far - near);
    matrix[3] = {shift, far / (far - near), 1};
  } else {
    matrix[2] = {-shift, near / (far - near), -1};
    matrix[3][2] = near / (1 - near / far);
  }
  return matrix;
}

void ViewGeometry::crop(glm::ivec2 corner, Size size) {
  const glm::dvec2 whole(size_.width, size_.height);
  const glm::dvec2 share = glm::dvec2(size.width, size.height) / whole;
  const glm::dvec2 centre = (glm::dvec2(corner) * 2.0 / whole + share - 1.0) * glm::dvec2(1, -1);
  camera_.shift = (glm::dvec2(camera_.shift) - centre) / share;
  shape_ *= share;
  size_ = size;
}

ViewGeometry ViewGeometry::mirrored(const glm::dvec4& plane, glm::ivec2 corner, Size size) const {
  const glm::dvec3 normal(plane);
  const glm::dvec3 eye =
      glm::dvec3(position_) - normal * (2 * glm::dot(plane, glm::dvec4(position_, 1)));
  ViewGeometry seen = *this;
  seen.crop(corner, size);
  seen.camera_.shift.x *= -1;
  seen.axes_ = {-glm::reflect(axes_[0], normal), glm::reflect(axes_[1], normal),
                glm::reflect(axes_[2], normal)};
  seen.position_ = eye;
  seen.forward_ = -seen.axes_[2];

  // Depth is 1 in the plane, and reaches 0 no sooner than the ray that leaves it most steeply ends.
  const glm::dvec3 facing = glm::transpose(seen.axes_) * normal;
  const glm::dvec2 sideways = glm::dvec2(facing) * seen.half_extent_at(1);
  const double steepest = orthographic() ? double{camera_.far_plane} - camera_.near_plane
                                         : std::abs(sideways.x) + std::abs(sideways.y) - facing.z -
                                               glm::dot(sideways, glm::dvec2(seen.camera_.shift));
  constexpr double least_steepness = 0.01;
  glm::dmat4 rows = glm::transpose(seen.projection() * seen.view_matrix_at(eye));
  rows[2] = rows[3] - plane / std::max(steepest * 1.001, least_steepness);
  seen.view_projection_ = glm::transpose(rows);
  seen.frustum_ = Frustum(seen.view_projection_, size);
  return seen;
}

ViewSnapshot ViewGeometry::empty_view(ViewKind kind, TargetResource& target) const {
  ViewSnapshot view;
  view.kind = kind;
  view.size = size_;
  view.target = &target;
  view.origin = origin_;
  view.view_projection = view_projection_;
  view.eye = orthographic() ? glm::vec4(-forward_, 0.0F) : glm::vec4(position_, 1.0F);
  view.depth_plane = {forward_, -glm::dot(forward_, position_)};
  // An orthographic camera's rays would all hit one texel, so it too sees the sky in perspective.
  const glm::vec3 right = axes_[0] * (shape_.x * half_slope_);
  const glm::vec3 up = axes_[1] * (shape_.y * half_slope_);
  view.sky_rays = {forward_ - right * camera_.shift.x - up * camera_.shift.y, right, up};
  return view;
}

float ViewGeometry::least_depth_of(const Bounds& box) const {
  return glm::dot((box.min + box.max) * 0.5F - position_, forward_) -
         glm::dot(glm::abs(forward_), (box.max - box.min) * 0.5F);
}

float ViewGeometry::distance_to_nearest(const Bounds& box) const {
  return orthographic() ? least_depth_of(box) : distance_between(position_, box);
}

float ViewGeometry::distance_to_centre(const Bounds& box) const {
  const glm::vec3 offset = (box.min + box.max) * 0.5F - position_;
  return orthographic() ? glm::dot(offset, forward_) : glm::length(offset);
}

double ViewGeometry::pixel_height_at(double depth) const {
  return 2 * half_extent_at(depth).y / size_.height;
}

double ViewGeometry::least_depth_at(double distance) const {
  const glm::dvec2 corner = half_extent_at(1) * (1.0 + glm::abs(glm::dvec2(camera_.shift)));
  return distance / glm::length(glm::dvec3(corner, 1));
}

Sphere ViewGeometry::sphere_around(double near, double far) const {
  const auto middle_at = [this](double depth) {
    return glm::dvec3(-glm::dvec2(camera_.shift) * half_extent_at(depth), -depth);
  };
  // The centre is as far from the near corners as from the far ones, unless it would lie outside.
  const glm::dvec3 near_corner(half_extent_at(near), near);
  const glm::dvec3 far_corner(half_extent_at(far), far);
  const double rise = glm::dot(far_corner, far_corner) - glm::dot(near_corner, near_corner);
  const glm::dvec3 centre = middle_at(far > near ? std::min(rise / (2 * (far - near)), far) : far);

  const auto farthest_at = [&](double depth) {
    return glm::length(glm::abs(middle_at(depth) - centre) + glm::dvec3(half_extent_at(depth), 0));
  };
  return {glm::dvec3(position_) + axes_ * centre, std::max(farthest_at(near), farthest_at(far))};
}

}  // namespace daedal
