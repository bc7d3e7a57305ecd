#include "frame/shadow_projection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace daedal {

glm::dmat3 light_space_of(const glm::vec3& towards_light) {
  // Upright things then have edges along the texels' columns. Only a light that is all but
  // overhead needs another guide, so a moving sun's texels do not jump round.
  const glm::dvec3 back = glm::normalize(glm::dvec3(towards_light));
  const glm::dvec3 guide = std::fabs(back.y) < 0.9999 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, -1);
  const glm::dvec3 right = glm::normalize(glm::cross(guide, back));
  return glm::transpose(glm::dmat3(right, glm::cross(back, right), back));
}

ShadowProjection ShadowProjection::parallel(const glm::dmat3& light_space,
                                            const ShadowSquare& square, double bottom, double top,
                                            int side) {
  const glm::dvec3 scale(2 / square.width, 2 / square.width, 1 / (top - bottom));
  glm::dmat4 projection(1.0);
  for (int axis = 0; axis < 3; ++axis) projection[axis][axis] = scale[axis];
  projection[3] = {-glm::dvec3(square.centre, bottom) * scale, 1};
  const glm::dvec3 back = glm::transpose(light_space)[2];
  // Over a very long range, a step of depth is longer than a texel, and lookups must move by that.
  const double depth_step = (top - bottom) * std::numeric_limits<float>::epsilon();
  return {projection * glm::dmat4(light_space), glm::dvec4(back, 0), glm::dvec4(-back, top),
          static_cast<float>(std::max(square.width / side, depth_step))};
}

ShadowProjection ShadowProjection::from_point(const glm::vec3& position, const glm::vec3& axis,
                                              double slope, double near, int side) {
  const glm::dmat3 light_space = light_space_of(-axis);
  glm::dmat4 view(light_space);
  view[3] = {light_space * -glm::dvec3(position), 1};

  const double bordered = slope * side / (side - 2 * shadow_border);
  glm::dmat4 projection(0.0);
  projection[0][0] = 1 / bordered;
  projection[1][1] = 1 / bordered;
  projection[2][3] = -1;
  projection[3][2] = near;
  return {projection * view, glm::vec4(position, 1), glm::vec4(axis, -glm::dot(axis, position)),
          static_cast<float>(2 * bordered / side)};
}

ShadowLayer ShadowProjection::layer(int side) const {
  const double half = side / 2.0;
  glm::dmat4 to_texels(1.0);
  to_texels[0][0] = half;
  to_texels[1][1] = -half;
  to_texels[3] = {half, half, 0, 1};
  return {to_texels * glm::dmat4(view_projection), texel_size};
}

}  // namespace daedal
