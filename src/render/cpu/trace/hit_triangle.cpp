#include "render/cpu/trace/hit_triangle.hpp"

#include <algorithm>
#include <cmath>

namespace daedal::cpu {
namespace {

glm::vec3 at_unit_length(const glm::vec3& vector) {
  return vector * (1 / std::sqrt(std::max(glm::dot(vector, vector), 1.0e-36F)));
}

float greatest_coordinate(const glm::vec3& vector) {
  return std::max({std::fabs(vector.x), std::fabs(vector.y), std::fabs(vector.z)});
}

}  // namespace

HitTriangle::HitTriangle(const TracedPart& part, std::uint32_t primitive) : corners{} {
  const Draw& draw = *part.draw;
  const auto count = static_cast<int>(draw.mesh->primitive);
  const std::uint32_t* indices =
      &draw.mesh->indices[draw.mesh->parts[draw.part].first_index + count * primitive];
  size = greatest_coordinate(draw.model[3]);
  for (int corner = 0; corner < 3; ++corner) {
    read_vertex(part, corner, indices[std::min(corner, count - 1)]);
    size = std::max(size, greatest_coordinate(vector_at(corner, varying::position)));
  }
  for (int k = 0; k < varying::count; ++k) {
    corners[1][k] -= corners[0][k];
    corners[2][k] -= corners[0][k];
  }
  find_shape(draw.mirrored, part.needs.normal);
}

inline void HitTriangle::put(int corner, int first, const glm::vec3& vector) {
  for (int k = 0; k < 3; ++k) corners[corner][first + k] = vector[k];
}

inline void HitTriangle::read_vertex(const TracedPart& part, int corner, std::uint32_t vertex) {
  const Draw& draw = *part.draw;
  const MeshResource& mesh = *draw.mesh;
  const VaryingNeeds& needs = part.needs;
  auto& values = corners[corner];
  put(corner, varying::position, draw.model * glm::vec4(part.vertices.positions[vertex], 1.0F));
  for (std::size_t set = 0; set < needs.uv.size(); ++set) {
    const std::vector<glm::vec2>& uvs = set == 0 ? mesh.uvs : mesh.second_uvs;
    if (needs.uv[set] && !uvs.empty())
      std::copy_n(&uvs[vertex].x, 2, &values[varying::uv_sets[set]]);
  }
  if (needs.color_channels != 0) std::copy_n(&mesh.colors[vertex].x, 4, &values[varying::color]);
  if (!needs.normal) return;
  const glm::vec3 normal = at_unit_length(draw.normal_matrix * part.vertices.normals[vertex]);
  put(corner, varying::normal, normal);
  if (!needs.tangents) return;
  const glm::vec4 along = part.vertices.tangents[vertex];
  const glm::vec3 tangent = at_unit_length(glm::mat3(draw.model) * glm::vec3(along));
  put(corner, varying::tangent, tangent);
  put(corner, varying::bitangent,
      glm::cross(normal, tangent) * (draw.mirrored ? -along.w : along.w));
}

inline void HitTriangle::find_shape(bool mirrored, bool has_normals) {
  const glm::vec3 second = vector_at(1, varying::position);
  const glm::vec3 third = vector_at(2, varying::position);
  const glm::vec3 normal = glm::cross(second, third);
  const auto inverse_area = static_cast<float>(1 / glm::length(glm::dvec3(normal)));
  if (!std::isnormal(inverse_area)) return;
  front = normal * inverse_area;
  gradients = {glm::cross(third, front) * inverse_area, glm::cross(front, second) * inverse_area};
  if (mirrored) front = -front;
  if (!has_normals) return;
  const auto turn_to = [this](int corner, const glm::vec3& edge) {
    const glm::vec3 change = vector_at(corner, varying::normal);
    return glm::dot(change, change) / glm::dot(edge, edge);
  };
  curvature = std::sqrt(std::max(turn_to(1, second), turn_to(2, third)));
}

}  // namespace daedal::cpu
