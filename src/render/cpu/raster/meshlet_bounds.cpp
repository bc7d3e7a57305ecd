#include "render/cpu/raster/meshlet_bounds.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"

namespace daedal::cpu {

void find_sphere(std::span<const glm::vec4> positions, Meshlet& meshlet) {
  Bounds box;
  for (const glm::vec4& position : positions) box.include(glm::vec3(position));
  if (box.empty()) return;
  meshlet.centre = box.min * 0.5F + box.max * 0.5F;
  double farthest_squared = 0;
  for (const glm::vec4& position : positions) {
    const glm::dvec3 offset = glm::dvec3(position) - glm::dvec3(meshlet.centre);
    farthest_squared = std::max(farthest_squared, glm::dot(offset, offset));
  }
  constexpr double rounding_margin = 1.001;
  meshlet.radius = static_cast<float>(std::sqrt(farthest_squared) * rounding_margin);
}

void find_cone(std::span<const glm::vec4> positions, std::span<const Corners> triangles,
               Meshlet& meshlet) {
  std::array<glm::vec3, max_meshlet_primitives> normals;
  std::size_t count = 0;
  glm::vec3 sum(0.0F);
  for (const Corners& corners : triangles) {
    const glm::dvec3 first(positions[corners[0]]);
    const glm::dvec3 area = glm::cross(glm::dvec3(positions[corners[1]]) - first,
                                       glm::dvec3(positions[corners[2]]) - first);
    const double length = glm::length(area);
    if (!std::isnormal(length)) continue;  // It covers no pixel.
    normals[count] = area / length;
    sum += normals[count++];
  }
  meshlet.cone_axis = direction_of(sum, {0, 0, 1});
  float least_cosine = 1;
  for (const glm::vec3& normal : std::span(normals).first(count)) {
    least_cosine = std::min(least_cosine, glm::dot(normal, meshlet.cone_axis));
  }
  constexpr float rounding_margin = 0.01F;
  if (least_cosine > 0) {
    meshlet.cone_sine = std::sqrt(1 - least_cosine * least_cosine) + rounding_margin;
  }
}

}  // namespace daedal::cpu
