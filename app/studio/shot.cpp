// Fitting a box into a camera's view.
#include "studio/shot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace daedal::studio {
namespace {

// How much of the picture's width or height the box may take.
constexpr float fill = 0.94F;

// The least turn that takes +Y to `up`, a unit vector.
glm::quat upright(const glm::vec3& up) {
  const glm::vec3 axis(up.z, 0, -up.x);
  const float lean = glm::length(axis);
  return rotation_about(lean > 0 ? axis : glm::vec3(0, 0, 1), arc_tangent(lean, up.y));
}

// How far along `direction` a box can get while it turns about `up`, through its middle.
float reach_while_turning(const glm::vec3& half_size, const glm::vec3& direction,
                          const glm::vec3& up) {
  float reach = 0;
  for (int index = 0; index < 8; ++index) {
    const glm::vec3 corner =
        half_size * glm::vec3(index & 1 ? 1 : -1, index & 2 ? 1 : -1, index & 4 ? 1 : -1);
    const float along = glm::dot(corner, up) * glm::dot(direction, up);
    const float across =
        glm::length(glm::cross(corner, up)) * glm::length(glm::cross(direction, up));
    reach = std::max(reach, along + across);
  }
  return reach;
}

// One side of the view, in the camera's axes and measured from the middle of the box.
struct Side {
  // Out of the view, and scaled to a z of 1.
  glm::vec3 normal;
  // The greatest dot product of that with a point of the box.
  float reach = 0.0F;

  // How far back a camera with this x and y must be for the box to lie inside.
  [[nodiscard]] float distance_from(const glm::vec2& offset) const {
    return reach - glm::dot(offset, glm::vec2(normal));
  }
};

// Right, left, top and bottom.
using Sides = std::array<Side, 4>;

Sides sides_of(const Camera& lens, Size size) {
  const float half_height = fill * tangent(lens.view_angle / 2);
  const float half_width = half_height * lens.pixel_aspect * static_cast<float>(size.width) /
                           static_cast<float>(size.height);
  // A view axis at the picture's edge, or beyond it, would leave no room on that side.
  const auto room = [](float shift) { return std::max(1 - shift, 0.1F); };
  return {Side{{1 / (half_width * room(lens.shift.x)), 0, 1}},
          Side{{-1 / (half_width * room(-lens.shift.x)), 0, 1}},
          Side{{0, 1 / (half_height * room(lens.shift.y)), 1}},
          Side{{0, -1 / (half_height * room(-lens.shift.y)), 1}}};
}

// A box's near corners look larger, so a camera that centres it is not in line with its middle.
glm::vec2 centring_offset(const Sides& sides) {
  // For each axis, where both of its sides touch the box.
  glm::vec2 offset(0.0F);
  glm::vec2 distance(0.0F);
  for (int axis = 0; axis < 2; ++axis) {
    const Side& high = sides[2 * axis];
    const Side& low = sides[2 * axis + 1];
    offset[axis] = (high.reach - low.reach) / (high.normal[axis] - low.normal[axis]);
    distance[axis] = high.distance_from(offset);
  }
  // The axis with room to spare is seen from farther back, where perspective is weaker.
  const float farther = std::max(distance.x, distance.y);
  return farther > 0 ? offset * distance / farther : offset;
}

glm::vec3 half_size_of(const Bounds& bounds) { return bounds.max * 0.5F - bounds.min * 0.5F; }

}  // namespace

glm::vec3 middle_of(const Bounds& bounds) {
  return bounds.empty() ? glm::vec3(0.0F) : bounds.min * 0.5F + bounds.max * 0.5F;
}

float radius_of(const Bounds& bounds) {
  const double radius = bounds.empty() ? 0 : glm::length(glm::dvec3(half_size_of(bounds)));
  if (radius > 0) return static_cast<float>(radius);
  return static_cast<float>(std::max(glm::length(glm::dvec3(middle_of(bounds))) / 1000, 1.0));
}

Shot frame(const Bounds& bounds, const ShotDesc& desc) {
  Shot shot{desc.lens, middle_of(bounds), glm::normalize(glm::dvec3(desc.up))};
  shot.camera.rotation = upright(shot.up) * heading_and_pitch(-desc.azimuth, -desc.elevation);

  // In radii, so that no square overflows.
  const float radius = radius_of(bounds);
  const glm::vec3 half_size = bounds.empty() ? glm::vec3(0.0F) : half_size_of(bounds) / radius;
  Sides sides = sides_of(desc.lens, desc.size);
  for (Side& side : sides) {
    const glm::vec3 direction = shot.camera.rotation * side.normal;
    side.reach = desc.turntable ? reach_while_turning(half_size, direction, shot.up)
                                : glm::dot(half_size, glm::abs(direction));
  }

  const bool is_orthographic = desc.lens.orthographic_height > 0;
  // Even a line that is seen from its end stays well ahead.
  glm::vec3 place(is_orthographic ? glm::vec2(0.0F) : centring_offset(sides), 1.5F);
  for (const Side& side : sides) place.z = std::max(place.z, side.distance_from(place));
  shot.camera.position = shot.focal_point + shot.camera.rotation * place * radius;
  fit_planes(shot.camera, bounds);
  return shot;
}

Shot orbit(Shot shot, float azimuth, float elevation) {
  if (azimuth == 0 && elevation == 0) return shot;
  Camera& camera = shot.camera;
  const glm::quat turn = rotation_about(shot.up, azimuth) *
                         rotation_about(camera.rotation * glm::vec3(1, 0, 0), -elevation);
  camera.position = shot.focal_point + turn * (camera.position - shot.focal_point);
  camera.rotation = glm::normalize(turn * camera.rotation);
  return shot;
}

void fit_planes(Camera& camera, const Bounds& bounds) {
  if (bounds.empty()) return;
  const glm::vec3 forward = camera.rotation * glm::vec3(0, 0, -1);
  const float centre = glm::dot(middle_of(bounds) - camera.position, forward);
  const float reach = glm::dot(half_size_of(bounds), glm::abs(forward));
  const float radius = radius_of(bounds);
  // Inside the bounds, a surface may come this close before it is cut open.
  const float closest = std::clamp(0.01F, radius * 1e-6F, radius * 1e-2F);
  const bool is_orthographic = camera.orthographic_height > 0;
  camera.near_plane = is_orthographic ? 0.0F : std::max((centre - reach) / 2, closest);
  camera.far_plane = std::max(centre + reach, radius) * 2;
}

}  // namespace daedal::studio
