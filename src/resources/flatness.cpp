#include "resources/flatness.hpp"

#include <algorithm>
#include <span>

#include "core/geometry.hpp"

namespace daedal {
namespace {

// Zero unless the triangles all face about one way, which most meshes disprove at once.
glm::vec3 common_normal(const MeshResource& mesh, std::span<const std::uint32_t> indices) {
  constexpr double least_squared_cosine = 0.99;
  glm::dvec3 sum(0.0);
  for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
    const glm::dvec3 first(mesh.positions[indices[i]]);
    const glm::dvec3 area = glm::cross(glm::dvec3(mesh.positions[indices[i + 1]]) - first,
                                       glm::dvec3(mesh.positions[indices[i + 2]]) - first);
    const double agreement = glm::dot(area, sum);
    const double both = glm::dot(area, area) * glm::dot(sum, sum);
    // Rounding can turn a sliver any way.
    const bool is_sliver = glm::dot(area, area) < 1.0e-8 * glm::dot(sum, sum);
    if (!is_sliver && !(agreement * std::abs(agreement) >= least_squared_cosine * both)) return {};
    sum += area;
  }
  const double length = glm::length(sum);
  return std::isnormal(length) ? glm::vec3(sum / length) : glm::vec3(0.0F);
}

void find_flatness(const MeshResource& mesh, MeshPart& part) {
  const auto indices = std::span(mesh.indices).subspan(part.first_index, part.index_count);
  const glm::vec3 normal = common_normal(mesh, indices);
  if (normal == glm::vec3(0.0F)) return;
  const glm::vec3 first = mesh.positions[indices[0]];
  const float reach = flatness_tolerance * glm::distance(part.bounds.min, part.bounds.max);
  const auto is_in_plane = [&](std::uint32_t vertex) {
    return std::abs(glm::dot(mesh.positions[vertex] - first, normal)) <= reach;
  };
  if (!std::ranges::all_of(indices, is_in_plane)) return;
  part.flat_normal = normal;
  part.has_own_normals = std::ranges::any_of(indices, [&](std::uint32_t vertex) {
    const glm::vec3 across = glm::cross(mesh.normals[vertex], normal);
    return glm::dot(across, across) > 1.0e-6F;
  });
}

}  // namespace

void find_flat_parts(MeshResource& mesh) {
  for (MeshPart& part : mesh.parts) {
    part.flat_normal = {};
    if (mesh.primitive == Primitive::triangle) find_flatness(mesh, part);
  }
}

}  // namespace daedal
