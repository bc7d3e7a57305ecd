#include "assets/models/mesh_shaping.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "assets/models/vertex_sets.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

std::vector<std::uint32_t> triangles_of_strip(std::span<const std::uint32_t> strip) {
  std::vector<std::uint32_t> corners;
  for (std::size_t first = 0; first + 2 < strip.size(); ++first) {
    const std::size_t odd = first % 2;
    corners.insert(corners.end(), {strip[first], strip[first + 1 + odd], strip[first + 2 - odd]});
  }
  return corners;
}

std::vector<glm::vec3> flat_normals_of(std::span<const glm::vec3> corners) {
  std::vector<glm::vec3> normals;
  normals.reserve(corners.size());
  for (std::size_t first = 0; first < corners.size(); first += 3) {
    // Unit edges keep the product in range at any scale.
    const auto edge = [&](std::size_t corner) {
      return direction_of(corners[first + corner] - corners[first], glm::vec3(0.0F));
    };
    normals.insert(normals.end(), 3, direction_of(glm::cross(edge(1), edge(2)), {0, 0, 1}));
  }
  return normals;
}

}  // namespace

std::vector<std::uint32_t> take_elements(ModelFile::Mesh& mesh) {
  if (!mesh.indices.empty()) return std::exchange(mesh.indices, {});
  std::vector<std::uint32_t> elements(mesh.positions.size());
  std::iota(elements.begin(), elements.end(), 0U);
  return elements;
}

void pick_vertices(ModelFile::Mesh& mesh, std::span<const std::uint32_t> order) {
  const std::size_t count = mesh.positions.size();
  for_each_vertex_array(mesh, [&](auto& values) { values = entries_of(values, count, order); });
}

bool has_triangles(const ModelFile::Mesh& mesh) {
  return mesh.topology == Topology::triangles || mesh.topology == Topology::triangle_strip;
}

std::size_t element_count(const ModelFile::Mesh& mesh) {
  return mesh.indices.empty() ? mesh.positions.size() : mesh.indices.size();
}

std::size_t bytes_per_vertex(const ModelFile::Mesh& mesh) {
  std::size_t bytes = 0;
  for_each_vertex_array(mesh, [&](const auto& values) { bytes += std::span(values).size_bytes(); });
  return bytes / std::max<std::size_t>(mesh.positions.size(), 1);
}

void unfold_fan(ModelFile::Mesh& mesh) {
  const std::vector<std::uint32_t> fan = take_elements(mesh);
  for (std::size_t rim = 1; rim + 1 < fan.size(); ++rim) {
    mesh.indices.insert(mesh.indices.end(), {fan[rim], fan[rim + 1], fan[0]});
  }
  mesh.topology = Topology::triangles;
  if (mesh.indices.empty()) mesh = {};
}

void close_loop(ModelFile::Mesh& mesh) {
  mesh.indices = take_elements(mesh);
  if (mesh.indices.size() > 1) mesh.indices.push_back(mesh.indices.front());
  mesh.topology = Topology::line_strip;
}

void drop_incomplete_primitives(ModelFile::Mesh& mesh) {
  const std::size_t corners = has_triangles(mesh) ? 3 : mesh.topology == Topology::points ? 1 : 2;
  const std::size_t count = element_count(mesh);
  const bool is_list = mesh.topology == Topology::triangles || mesh.topology == Topology::lines;
  if (count < corners) {
    mesh = {};
  } else if (is_list && count % corners != 0) {
    mesh.indices = take_elements(mesh);
    mesh.indices.resize(count - count % corners);
  }
}

void shade_flat(ModelFile::Mesh& mesh) {
  mesh.tangents.clear();
  for (ModelFile::MorphTarget& target : mesh.morph_targets) {
    target.normals.clear();
    target.tangents.clear();
  }
  if (mesh.topology == Topology::triangle_strip) {
    mesh.indices = triangles_of_strip(take_elements(mesh));
    mesh.topology = Topology::triangles;
  }
  if (!mesh.indices.empty()) pick_vertices(mesh, take_elements(mesh));

  mesh.normals = flat_normals_of(mesh.positions);
  for (ModelFile::MorphTarget& target : mesh.morph_targets) {
    if (target.positions.empty()) continue;
    std::vector<glm::vec3> moved(mesh.positions.size());
    std::ranges::transform(mesh.positions, target.positions, moved.begin(), std::plus());
    target.normals = flat_normals_of(moved);
    std::ranges::transform(target.normals, mesh.normals, target.normals.begin(), std::minus());
  }
}

std::size_t joints_needed(const ModelFile::Mesh& mesh) {
  std::size_t needed = 0;
  for (const glm::u16vec4& joints : mesh.joints) {
    needed = std::max<std::size_t>(needed, std::max({joints.x, joints.y, joints.z, joints.w}) + 1);
  }
  return needed;
}

}  // namespace daedal
