#include "render/cpu/raster/meshlets.hpp"

#include <algorithm>
#include <tuple>

#include "core/geometry.hpp"
#include "render/cpu/copy_lock.hpp"
#include "render/cpu/raster/meshlet_bounds.hpp"
#include "render/cpu/raster/skinning_order.hpp"

namespace daedal::cpu {
namespace {

// Smaller meshes are not worth regrouping, and dynamic ones do not live long enough.
constexpr std::size_t min_regrouped_indices = 3 * 4096;

struct MeshletCopy : DeviceCopy {
  MeshletSet in_order;
  MeshletSet regrouped;
};

bool can_be_posed(const MeshResource& mesh) {
  return !mesh.joints.empty() || !mesh.morph_targets.empty();
}

// Sizes a set from what the mesh has room for, so that it grows only about when the mesh does.
void clear_with_room(const MeshResource& mesh, MeshletSet& set) {
  const auto reset = [](auto& list, std::size_t room) {
    list.clear();
    if (list.capacity() < room) list.reserve(room);
  };
  const std::size_t primitives = mesh.indices.capacity() / static_cast<int>(mesh.primitive);
  // Meshlets repeat the vertices that they share.
  const auto with_repeats = [](std::size_t vertices) { return 2 * vertices + meshlet_padding; };
  reset(set.meshlets, primitives / (max_meshlet_vertices / 3) + mesh.parts.capacity());
  reset(set.part_starts, mesh.parts.capacity() + 1);
  reset(set.corners, primitives + meshlet_padding);
  reset(set.positions_and_u, with_repeats(mesh.positions.capacity()));
  reset(set.normals_and_v, with_repeats(mesh.positions.capacity()));
  reset(set.tangents, with_repeats(mesh.tangents.capacity()));
  reset(set.colors, with_repeats(mesh.colors.capacity()));
  reset(set.second_uvs, with_repeats(mesh.second_uvs.capacity()));
  reset(set.skinning_order, mesh.joints.empty() ? 0 : with_repeats(mesh.positions.capacity()));
  reset(set.sources, can_be_posed(mesh) ? with_repeats(mesh.positions.capacity()) : 0);
}

void append_vertex(const MeshResource& mesh, std::uint32_t vertex, MeshletSet& set) {
  const glm::vec2 uv = mesh.uvs.empty() ? glm::vec2(0.0F) : mesh.uvs[vertex];
  set.positions_and_u.emplace_back(mesh.positions[vertex], uv.x);
  set.normals_and_v.emplace_back(mesh.normals.empty() ? glm::vec3(0.0F) : mesh.normals[vertex],
                                 uv.y);
  if (!mesh.tangents.empty()) set.tangents.push_back(mesh.tangents[vertex]);
  if (!mesh.colors.empty()) set.colors.push_back(mesh.colors[vertex]);
  if (!mesh.second_uvs.empty()) set.second_uvs.emplace_back(mesh.second_uvs[vertex], 0, 0);
  if (can_be_posed(mesh)) set.sources.push_back(vertex);
}

}  // namespace

const MeshletSet& MeshletBuilder::meshlets_of(const MeshResource& mesh, PrimitiveOrder order) {
  const CopyLock lock(mesh.copies);
  auto& copy = current_copy<MeshletCopy>(mesh.copies.cpu, mesh.version, [](MeshletCopy&) {});
  // All draws of a posed instance share its vertices, so they must share one set.
  const bool regroup = order == PrimitiveOrder::any && mesh.primitive == Primitive::triangle &&
                       !mesh.dynamic && !can_be_posed(mesh) &&
                       mesh.indices.size() >= min_regrouped_indices;
  // An update that takes a mesh below the size for regrouping leaves it that set's memory.
  if (!regroup && copy.in_order.meshlets.capacity() == 0 &&
      copy.regrouped.version != mesh.version) {
    std::swap(copy.in_order, copy.regrouped);
  }
  MeshletSet& set = regroup ? copy.regrouped : copy.in_order;
  if (set.version != mesh.version) build(mesh, regroup, set);
  return set;
}

void MeshletBuilder::build(const MeshResource& mesh, bool regroup, MeshletSet& set) {
  clear_with_room(mesh, set);
  open_ = {};
  places_.fill(-1);
  const auto corner_count = static_cast<std::uint32_t>(mesh.primitive);
  for (const MeshPart& part : mesh.parts) {
    const auto indices = std::span(mesh.indices).subspan(part.first_index, part.index_count);
    const std::uint32_t count = part.index_count / corner_count;
    if (regroup) {
      centroids_.resize(count);
      for (std::uint32_t i = 0; i < count; ++i) {
        const glm::vec3 sum = mesh.positions[indices[3 * i]] + mesh.positions[indices[3 * i + 1]] +
                              mesh.positions[indices[3 * i + 2]];
        centroids_[i] = {is_finite(sum) ? sum : glm::vec3(0.0F), i};
      }
      split_into_patches(centroids_);
    }

    set.part_starts.push_back(static_cast<std::uint32_t>(set.meshlets.size()));
    for (std::uint32_t i = 0; i < count; ++i) {
      if (i % max_meshlet_primitives == 0) close_meshlet(mesh, set);
      const std::uint32_t primitive = regroup ? centroids_[i].primitive : i;
      add_primitive(mesh, indices.subspan(primitive * corner_count, corner_count), set);
    }
    close_meshlet(mesh, set);
  }
  set.part_starts.push_back(static_cast<std::uint32_t>(set.meshlets.size()));
  set.corners.resize(set.corners.size() + meshlet_padding);
  for (int i = 0; i < meshlet_padding; ++i) append_vertex(mesh, 0, set);
  order_for_skinning(mesh, set);
  set.version = mesh.version;
}

// Halves along the longest side until each run fills one meshlet. The orders have no ties, so the
// result is the same with every standard library.
void MeshletBuilder::split_into_patches(std::span<Centroid> centroids) {
  if (centroids.size() <= max_meshlet_primitives) {
    std::ranges::sort(centroids, {}, &Centroid::primitive);
    return;
  }
  glm::vec3 low = centroids[0].point;
  glm::vec3 high = low;
  for (const Centroid& centroid : centroids) {
    low = glm::min(low, centroid.point);
    high = glm::max(high, centroid.point);
  }
  const glm::vec3 size = high - low;
  const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
  const std::size_t patches = (centroids.size() - 1) / max_meshlet_primitives + 1;
  const std::size_t half = patches / 2 * max_meshlet_primitives;
  std::nth_element(centroids.begin(), centroids.begin() + static_cast<std::ptrdiff_t>(half),
                   centroids.end(), [axis](const Centroid& a, const Centroid& b) {
                     return std::tie(a.point[axis], a.primitive) <
                            std::tie(b.point[axis], b.primitive);
                   });
  split_into_patches(centroids.first(half));
  split_into_patches(centroids.subspan(half));
}

void MeshletBuilder::add_primitive(const MeshResource& mesh,
                                   std::span<const std::uint32_t> vertices, MeshletSet& set) {
  if (open_.vertex_count + vertices.size() > max_meshlet_vertices) close_meshlet(mesh, set);
  Corners corners{};
  for (std::size_t corner = 0; corner < vertices.size(); ++corner) {
    const std::uint32_t vertex = vertices[corner];
    constexpr std::uint32_t scatter = 2654435761U;
    std::size_t slot = (vertex * scatter >> 16U) % places_.size();
    while (places_[slot] >= 0 && open_vertices_[places_[slot]] != vertex) {
      slot = (slot + 1) % places_.size();
    }
    if (places_[slot] < 0) {
      places_[slot] = static_cast<std::int16_t>(open_.vertex_count);
      open_vertices_[open_.vertex_count++] = vertex;
      append_vertex(mesh, vertex, set);
    }
    corners[corner] = static_cast<std::uint8_t>(places_[slot]);
  }
  set.corners.push_back(corners);
  ++open_.primitive_count;
}

void MeshletBuilder::close_meshlet(const MeshResource& mesh, MeshletSet& set) {
  if (open_.primitive_count == 0) return;
  const auto positions = std::span(set.positions_and_u).subspan(open_.first_vertex);
  find_sphere(positions, open_);
  if (mesh.primitive == Primitive::triangle) {
    find_cone(positions, std::span(set.corners).subspan(open_.first_primitive), open_);
  }
  set.meshlets.push_back(open_);
  open_ = {.first_vertex = static_cast<std::uint32_t>(set.positions_and_u.size()),
           .first_primitive = static_cast<std::uint32_t>(set.corners.size())};
  places_.fill(-1);
}

}  // namespace daedal::cpu
