#include "resources/vertex_frames.hpp"

#include <numeric>

#include "assets/models/vertex_sets.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

glm::vec3 any_perpendicular(const glm::vec3& normal) {
  const glm::vec3 other = std::fabs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1);
  return direction_of(glm::cross(other, normal), {1, 0, 0});
}

// Above 0 where a triangle shows its texture mirrored, and 0 where it has no area in the texture.
float uv_winding(std::span<const glm::vec2> uvs, std::span<const std::uint32_t> corners) {
  const glm::vec2 step1 = uvs[corners[1]] - uvs[corners[0]];
  const glm::vec2 step2 = uvs[corners[2]] - uvs[corners[0]];
  return step1.x * step2.y - step2.x * step1.y;
}

}  // namespace

void derive_normals(MeshResource& mesh) {
  mesh.normals.assign(mesh.positions.size(), glm::vec3(0.0F));
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corners = std::span(mesh.indices).subspan(first, 3);
    const glm::vec3& origin = mesh.positions[corners[0]];
    const glm::vec3 area =
        glm::cross(mesh.positions[corners[1]] - origin, mesh.positions[corners[2]] - origin);
    if (!is_finite(area)) continue;
    for (const std::uint32_t vertex : corners) mesh.normals[vertex] += area;
  }
  for (glm::vec3& normal : mesh.normals) normal = direction_of(normal, {0, 1, 0});
}

void derive_tangents(MeshResource& mesh, std::span<const glm::vec2> uvs) {
  // Until the end, xyz sums the faces' directions and w their votes for a handedness.
  mesh.tangents.assign(mesh.positions.size(), glm::vec4(0.0F));
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corners = std::span(mesh.indices).subspan(first, 3);
    const glm::vec3 edge1 = mesh.positions[corners[1]] - mesh.positions[corners[0]];
    const glm::vec3 edge2 = mesh.positions[corners[2]] - mesh.positions[corners[0]];
    const glm::vec2 step1 = uvs[corners[1]] - uvs[corners[0]];
    const glm::vec2 step2 = uvs[corners[2]] - uvs[corners[0]];
    const float winding = glm::sign(uv_winding(uvs, corners));
    const glm::vec3 along_u = (edge1 * step2.y - edge2 * step1.y) * winding;
    // Up in the texture is towards smaller v.
    const glm::vec3 upwards = (edge1 * step2.x - edge2 * step1.x) * winding;
    if (!is_finite(along_u) || !is_finite(upwards)) continue;
    for (const std::uint32_t vertex : corners) {
      const float handedness = glm::dot(glm::cross(mesh.normals[vertex], along_u), upwards);
      mesh.tangents[vertex] += glm::vec4(along_u, glm::sign(handedness));
    }
  }
  for (std::size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex) {
    const glm::vec3& normal = mesh.normals[vertex];
    glm::vec4& tangent = mesh.tangents[vertex];
    const glm::vec3 in_plane = glm::vec3(tangent) - normal * glm::dot(normal, glm::vec3(tangent));
    tangent = {direction_of(in_plane, any_perpendicular(normal)), tangent.w < 0 ? -1.0F : 1.0F};
  }
}

void split_mirror_seams(MeshResource& mesh, std::span<const glm::vec2> uvs) {
  const std::size_t vertices = mesh.positions.size();
  if (2 * vertices > max_mesh_elements) return;
  std::vector<bool> on_plain_face(vertices);
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corners = std::span(mesh.indices).subspan(first, 3);
    if (!(uv_winding(uvs, corners) < 0)) continue;
    for (const std::uint32_t vertex : corners) on_plain_face[vertex] = true;
  }

  std::vector<std::uint32_t> twins(vertices);  // 0 is none.
  // Of each vertex, and then of each twin.
  std::vector<std::uint32_t> originals(vertices);
  std::iota(originals.begin(), originals.end(), 0U);
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corners = std::span(mesh.indices.edit()).subspan(first, 3);
    if (!(uv_winding(uvs, corners) > 0)) continue;
    for (std::uint32_t& vertex : corners) {
      if (!on_plain_face[vertex]) continue;
      if (twins[vertex] == 0) {
        twins[vertex] = static_cast<std::uint32_t>(originals.size());
        originals.push_back(vertex);
      }
      vertex = twins[vertex];
    }
  }
  if (originals.size() == vertices) return;

  const auto lengthen = [&](auto&... lists) {
    ((lists = entries_of(lists, vertices, originals)), ...);
  };
  lengthen(mesh.positions, mesh.normals, mesh.uvs, mesh.second_uvs, mesh.colors, mesh.joints,
           mesh.weights);
  for (MeshMorph& target : mesh.morph_targets) {
    lengthen(target.positions, target.normals, target.tangents);
  }
}

}  // namespace daedal
