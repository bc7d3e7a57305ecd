#include "resources/mesh_levels.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "assets/models/vertex_sets.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

// Each level aims at half the triangles of the one before, and must lose at least a quarter.
constexpr std::size_t fewest_indices_to_halve = 3 * 128;
constexpr std::size_t most_levels = 12;
constexpr float largest_error_in_a_step = 0.1F;  // Of the mesh's size.

// Gives a level, whose indices are still into `finer`, just the vertices that it uses.
void take_vertices(const MeshResource& finer, MeshResource& level) {
  constexpr std::uint32_t unused = ~0U;
  std::vector<std::uint32_t> places(finer.positions.size(), unused);
  std::vector<std::uint32_t> vertices;
  for (std::uint32_t& index : level.indices.edit()) {
    if (places[index] == unused) {
      places[index] = static_cast<std::uint32_t>(vertices.size());
      vertices.push_back(index);
    }
    index = places[index];
  }
  const auto kept = [&](const auto& list) { return entries_of(list, places.size(), vertices); };
  level.positions = kept(finer.positions);
  level.normals = kept(finer.normals);
  level.uvs = kept(finer.uvs);
  level.tangents = kept(finer.tangents);
  level.colors = kept(finer.colors);
  level.second_uvs = kept(finer.second_uvs);
  level.joints = kept(finer.joints);
  level.weights = kept(finer.weights);
  for (const MeshMorph& target : finer.morph_targets) {
    level.morph_targets.push_back(
        {kept(target.positions), kept(target.normals), kept(target.tangents), target.reach});
  }
}

// Appends a part with about half the triangles, and returns how far its surface has moved. Its
// borders stay, so no crack opens towards another part or mesh.
float add_halved_part(const MeshResource& finer, const MeshPart& part, MeshResource& level) {
  // A part goes alone, since meshoptimizer's work follows the number of vertices that it is given.
  const auto source = std::span(finer.indices.list()).subspan(part.first_index, part.index_count);
  std::vector<std::uint32_t> vertices(source.begin(), source.end());
  std::ranges::sort(vertices);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  const std::vector<glm::vec3> positions =
      entries_of(finer.positions, finer.positions.size(), vertices);
  std::vector<std::uint32_t> indices(source.size());
  std::ranges::transform(source, indices.begin(), [&vertices](std::uint32_t index) {
    return std::ranges::lower_bound(vertices, index) - vertices.begin();
  });

  float error = 0;
  const std::size_t count =
      meshopt_simplify(indices.data(), indices.data(), indices.size(), &positions[0].x,
                       positions.size(), sizeof(glm::vec3), indices.size() / 6 * 3,
                       largest_error_in_a_step, meshopt_SimplifyLockBorder, &error);
  IndexList::List& kept = level.indices.edit();
  MeshPart& halved = level.parts.emplace_back(part);
  halved.first_index = static_cast<std::uint32_t>(level.indices.size());
  if (count == 0) {  // No part may be empty.
    kept.insert(kept.end(), source.begin(), source.end());
    return 0;
  }
  halved.index_count = static_cast<std::uint32_t>(count);
  for (std::size_t i = 0; i < count; ++i) kept.push_back(vertices[indices[i]]);
  return error * meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(glm::vec3));
}

float longest_edge(const MeshResource& mesh) {
  float longest = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::size_t next = i % 3 == 2 ? i - 2 : i + 1;
    longest = std::max(longest, glm::distance(mesh.positions[mesh.indices[i]],
                                              mesh.positions[mesh.indices[next]]));
  }
  return longest;
}

MeshResource halved_mesh(const MeshResource& finer) {
  MeshResource level;
  float error = 0;
  for (const MeshPart& part : finer.parts) {
    error = std::max(error, add_halved_part(finer, part, level));
  }
  take_vertices(finer, level);
  level.pivot = finer.pivot;
  level.joint_count = finer.joint_count;
  level.joint_bounds = finer.joint_bounds;
  level.bounds = finer.bounds;
  level.version = 1;
  level.level = finer.level + 1;
  level.error = finer.error + error;
  // The error at rest says nothing of what a pose or a colour does between the vertices left.
  if (!level.joints.empty() || !level.morph_targets.empty() || !level.colors.empty()) {
    level.error = std::max(level.error, longest_edge(level) / 4);
  }
  return level;
}

}  // namespace

void make_levels_of_detail(MeshResource& mesh) {
  mesh.coarser.clear();
  if (mesh.primitive != Primitive::triangle) return;
  if (!std::ranges::all_of(mesh.positions, is_finite<3>)) return;
  while (mesh.coarser.size() < most_levels) {
    const MeshResource& finer = mesh.coarser.empty() ? mesh : mesh.coarser.back();
    if (finer.indices.size() < fewest_indices_to_halve) return;
    MeshResource level = halved_mesh(finer);
    if (4 * level.indices.size() > 3 * finer.indices.size()) return;
    mesh.coarser.push_back(std::move(level));
  }
}

}  // namespace daedal
