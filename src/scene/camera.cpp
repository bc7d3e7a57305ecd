// Ways of placing a camera, and of describing its lens.
#include <algorithm>
#include <daedal/camera.hpp>

#include "core/exact_math.hpp"
#include "core/fail.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

double tangent_of_half(double angle) { return exact::sine(angle / 2) / exact::cosine(angle / 2); }

void check_picture_size(Size size, std::string_view wanted) {
  if (size.width < 1 || size.height < 1) {
    fail(ErrorKind::invalid_argument, "a {}x{} picture has no {}", size.width, size.height, wanted);
  }
}

// From how far a box shows whole, however it is turned about the vertical axis. Turning sweeps out
// a cylinder, which has to lie behind each of the frustum's sides.
double framing_distance(const glm::dvec3& half_size, const FramingDesc& desc) {
  constexpr double filled_share = 0.96;
  const double radius = glm::length(glm::dvec2(half_size.x, half_size.z));
  const auto extent_along = [&](const glm::dvec3& way) {
    return radius * glm::length(glm::dvec2(way.x, way.z)) + half_size.y * std::fabs(way.y);
  };
  const glm::dvec3 back(0, exact::sine(desc.elevation), exact::cosine(desc.elevation));
  const double slope = tangent_of_half(desc.view_angle) * filled_share;
  const glm::dvec3 up = glm::dvec3(0, back.z, -back.y) / slope;
  const glm::dvec3 right = glm::dvec3(1, 0, 0) / (slope * desc.aspect);
  // The last keeps the camera off the tip of a needle that points at it.
  return std::max({extent_along(back + up), extent_along(back - up), extent_along(back + right),
                   1.1 * extent_along(back)});
}

}  // namespace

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
  if (!is_finite(glm::vec3(desc.azimuth, desc.elevation, desc.aspect)) || desc.aspect <= 0) {
    fail(ErrorKind::invalid_argument, "framing needs finite angles and an aspect above 0");
  }
  if (!(desc.view_angle > 0) || desc.view_angle >= pi) {
    fail(ErrorKind::invalid_argument, "a camera's view angle must be between 0 and pi");
  }
  const Bounds box = bounds.empty() ? Bounds{glm::vec3(-1.0F), glm::vec3(1.0F)} : bounds;
  const glm::dvec3 centre = (glm::dvec3(box.min) + glm::dvec3(box.max)) / 2.0;
  const glm::dvec3 half_size = box.min == box.max ? glm::dvec3(1.0) : glm::dvec3(box.max) - centre;
  const double distance = framing_distance(half_size, desc);

  const glm::dquat rotation(heading_and_pitch(-desc.azimuth, -desc.elevation));
  const glm::dvec3 back = rotation * glm::dvec3(0, 0, 1);
  const glm::vec3 position = centre + back * distance;
  // Far from the origin the position is rounded by much, so the camera turns back to the centre.
  const glm::dvec3 rounded_back = direction_of(glm::dvec3(position) - centre, back);
  const glm::dquat correction(1 + glm::dot(back, rounded_back), glm::cross(back, rounded_back));
  return {.position = position,
          .rotation = glm::quat(glm::normalize(correction) * rotation),
          .view_angle = desc.view_angle,
          .near_plane = static_cast<float>(distance / 100),
          .far_plane = static_cast<float>(distance * 100)};
}

Camera Camera::with_intrinsics(const Intrinsics& intrinsics, Size size) const {
  check_picture_size(size, "intrinsics");
  const auto [fx, fy, cx, cy] = intrinsics;
  if (!is_finite(glm::vec4(fx, fy, cx, cy)) || fx <= 0 || fy <= 0) {
    fail(ErrorKind::invalid_argument, "intrinsics must be finite, with focal lengths above 0");
  }
  Camera camera = *this;
  camera.orthographic_height = 0;
  camera.view_angle = static_cast<float>(2 * exact::arc_tangent(size.height / 2.0, fy));
  camera.pixel_aspect = fy / fx;
  camera.shift = {(2.0 * cx + 1) / size.width - 1, 1 - (2.0 * cy + 1) / size.height};
  return camera;
}

Intrinsics Camera::intrinsics(Size size) const {
  check_picture_size(size, "intrinsics");
  if (orthographic_height > 0) {
    fail(ErrorKind::invalid_argument, "an orthographic camera has no intrinsics");
  }
  const double fy = size.height / 2.0 / tangent_of_half(view_angle);
  return {static_cast<float>(fy / pixel_aspect), static_cast<float>(fy),
          static_cast<float>(((1.0 + shift.x) * size.width - 1) / 2),
          static_cast<float>(((1.0 - shift.y) * size.height - 1) / 2)};
}

glm::mat4 Camera::extrinsics() const {
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const glm::dmat3 turn = glm::transpose(glm::dmat3(axes[0], -axes[1], -axes[2]));
  glm::dmat4 matrix(turn);
  matrix[3] = glm::dvec4(turn * -glm::dvec3(position), 1);
  return matrix;
}

Ray Camera::ray_through(const glm::vec2& place, Size size) const {
  check_picture_size(size, "rays");
  const glm::dvec2 from_middle(2.0 * place.x / size.width - 1, 1 - 2.0 * place.y / size.height);
  const glm::dvec2 shape(1.0 * size.width / size.height * pixel_aspect, 1);
  const glm::dvec2 from_axis = (from_middle - glm::dvec2(shift)) * shape;
  const bool is_orthographic = orthographic_height > 0;
  const glm::dvec3 start(from_axis * (orthographic_height / 2.0), 0);
  const glm::dvec3 per_depth(from_axis * (is_orthographic ? 0 : tangent_of_half(view_angle)), -1);
  const glm::dquat turn = glm::normalize(glm::dquat(rotation));
  return {glm::dvec3(position) + turn * (start + per_depth * double{near_plane}),
          turn * glm::normalize(per_depth),
          static_cast<float>(glm::length(per_depth) * (double{far_plane} - near_plane))};
}

std::optional<glm::vec2> Camera::project(const glm::vec3& point, Size size) const {
  check_picture_size(size, "places");
  const glm::dquat turn = glm::normalize(glm::dquat(rotation));
  const glm::dvec3 seen = glm::conjugate(turn) * (glm::dvec3(point) - glm::dvec3(position));
  if (!(seen.z < 0)) return std::nullopt;
  const double half_height =
      orthographic_height > 0 ? orthographic_height / 2.0 : -seen.z * tangent_of_half(view_angle);
  const glm::dvec2 shape(1.0 * size.width / size.height * pixel_aspect, 1);
  const glm::dvec2 from_middle = glm::dvec2(seen) / (shape * half_height) + glm::dvec2(shift);
  return glm::vec2((1 + from_middle.x) * size.width / 2, (1 - from_middle.y) * size.height / 2);
}

}  // namespace daedal
