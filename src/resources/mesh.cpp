// From a mesh's description to the one form that back ends draw.
#include "resources/mesh.hpp"

#include <algorithm>
#include <limits>

#include "core/fail.hpp"
#include "core/float_mode.hpp"
#include "resources/flatness.hpp"
#include "resources/mesh_bending.hpp"
#include "resources/mesh_from_file.hpp"
#include "resources/mesh_levels.hpp"
#include "resources/vertex_frames.hpp"

namespace daedal {
namespace {

constexpr std::uint32_t restart = std::numeric_limits<std::uint32_t>::max();

bool is_strip(Topology topology) {
  return topology == Topology::triangle_strip || topology == Topology::line_strip;
}

Primitive primitive_of(Topology topology) {
  if (topology == Topology::points) return Primitive::point;
  const bool lines = topology == Topology::lines || topology == Topology::line_strip;
  return lines ? Primitive::line : Primitive::triangle;
}

// The three ways of giving indices, as one.
class IndexSource {
 public:
  explicit IndexSource(const MeshDesc& desc) : desc_(desc), strip_(is_strip(desc.topology)) {}

  [[nodiscard]] std::size_t size() const {
    const std::size_t given = desc_.indices.size() + desc_.indices16.size();
    return given != 0 ? given : desc_.positions.size();
  }

  std::uint32_t operator[](std::size_t at) const {
    if (!desc_.indices.empty()) return desc_.indices[at];
    if (desc_.indices16.empty()) return static_cast<std::uint32_t>(at);
    const std::uint16_t index = desc_.indices16[at];
    return strip_ && index == std::numeric_limits<std::uint16_t>::max() ? restart : index;
  }

 private:
  const MeshDesc& desc_;
  bool strip_;
};

void check_attributes(const MeshDesc& desc) {
  if (desc.positions.size() > max_mesh_elements) {
    fail(ErrorKind::limit, "a mesh has {} vertices; the limit is {}", desc.positions.size(),
         max_mesh_elements);
  }
  const auto check = [&desc](std::string_view name, std::size_t size) {
    if (size == 0 || size == desc.positions.size()) return;
    fail(ErrorKind::invalid_argument, "a mesh has {} positions but {} {}", desc.positions.size(),
         size, name);
  };
  check("normals", desc.normals.size());
  check("uvs", desc.uvs.size());
  check("second uvs", desc.second_uvs.size());
  check("tangents", desc.tangents.size());
  check("colors", desc.colors.size());
}

void check_indices(const MeshDesc& desc, const IndexSource& source) {
  if (!desc.indices.empty() && !desc.indices16.empty()) {
    fail(ErrorKind::invalid_argument, "a mesh has both 16-bit and 32-bit indices");
  }
  if (source.size() > max_mesh_elements) {
    fail(ErrorKind::limit, "a mesh has {} indices; the limit is {}", source.size(),
         max_mesh_elements);
  }
  if (!desc.indices.empty() && std::ranges::max(desc.indices) < desc.positions.size()) return;
  for (std::size_t at = 0, count = source.size(); at < count; ++at) {
    const std::uint32_t index = source[at];
    if (index < desc.positions.size() || (index == restart && is_strip(desc.topology))) continue;
    fail(ErrorKind::invalid_argument, "a mesh's index {} is {}, but it has {} vertices", at, index,
         desc.positions.size());
  }
}

void check_groups(std::span<const MeshGroup> groups, Topology topology, std::size_t index_count) {
  const auto corners = static_cast<std::uint32_t>(primitive_of(topology));
  std::uint64_t total = 0;
  for (std::size_t number = 0; number < groups.size(); ++number) {
    const MeshGroup& group = groups[number];
    const std::uint64_t end = std::uint64_t{group.first} + group.count;
    if (end > index_count) {
      fail(ErrorKind::invalid_argument, "a mesh's group {} ends at index {}, but there are {}",
           number, end, index_count);
    }
    if (!is_strip(topology) && group.count % corners != 0) {
      fail(ErrorKind::invalid_argument, "a mesh's group {} has {} indices, not a multiple of {}",
           number, group.count, corners);
    }
    total += group.count;
  }
  if (total > max_mesh_elements) {
    fail(ErrorKind::limit, "a mesh's groups cover {} indices; the limit is {}", total,
         max_mesh_elements);
  }
}

void check_mesh_desc(const MeshDesc& desc) {
  const IndexSource source(desc);
  check_attributes(desc);
  check_bending(desc);
  check_indices(desc, source);
  const MeshGroup whole{.count = static_cast<std::uint32_t>(source.size())};
  check_groups(desc.groups.empty() ? std::span(&whole, 1) : desc.groups, desc.topology,
               source.size());
}

// Appends a group's primitives to a plain list.
void append_group(const IndexSource& source, const MeshGroup& group, Topology topology,
                  std::vector<std::uint32_t>& list) {
  std::size_t run = 0;  // Vertices in the strip before this one.
  for (std::size_t at = group.first; at < group.first + group.count; ++at, ++run) {
    const std::uint32_t index = source[at];
    if (!is_strip(topology)) {
      list.push_back(index);
    } else if (index == restart) {
      run = std::numeric_limits<std::size_t>::max();  // The next one makes it 0.
    } else if (topology == Topology::line_strip && run >= 1) {
      list.insert(list.end(), {source[at - 1], index});
    } else if (topology == Topology::triangle_strip && run >= 2) {
      // Every other triangle is turned round, so that all face the same way.
      const std::size_t odd = run % 2;
      list.insert(list.end(), {source[at - 2 + odd], source[at - 1 - odd], index});
    }
  }
}

Bounds bounds_of_indexed(std::span<const glm::vec3> positions,
                         std::span<const std::uint32_t> indices) {
  Bounds bounds;
  for (const std::uint32_t index : indices) {
    const glm::vec3& point = positions[index];
    // Most points change nothing, and these spare the call.
    if (glm::min(bounds.min, point) == bounds.min && glm::max(bounds.max, point) == bounds.max) {
      continue;
    }
    bounds.include(point);
  }
  return bounds;
}

// Makes a part of the indices from `first` on, if there are any.
void close_part(MeshResource& mesh, std::size_t first, std::uint32_t material_slot) {
  const auto indices = std::span(mesh.indices).subspan(first);
  if (indices.empty()) return;
  mesh.parts.push_back({.first_index = static_cast<std::uint32_t>(first),
                        .index_count = static_cast<std::uint32_t>(indices.size()),
                        .material_slot = material_slot,
                        .bounds = bounds_of_indexed(mesh.positions, indices)});
  mesh.bounds.include(mesh.parts.back().bounds);
}

void list_primitives(MeshResource& mesh, const MeshDesc& desc) {
  const IndexSource source(desc);
  const MeshGroup whole{.count = static_cast<std::uint32_t>(source.size())};
  std::vector<std::uint32_t>& indices = mesh.indices.edit();
  indices.clear();
  mesh.parts.clear();
  mesh.bounds = {};
  for (const MeshGroup& group : desc.groups.empty() ? std::span(&whole, 1) : desc.groups) {
    const std::size_t first = mesh.indices.size();
    if (is_strip(desc.topology) || desc.indices.empty()) {
      append_group(source, group, desc.topology, indices);
    } else {
      const auto run = desc.indices.subspan(group.first, group.count);
      indices.insert(indices.end(), run.begin(), run.end());
    }
    close_part(mesh, first, group.material);
  }
}

void check_borrowing(const MeshDesc& desc, const MeshResource& lender) {
  check_attributes(desc);
  check_bending(desc);
  if (!desc.indices.empty() || !desc.indices16.empty() || !desc.groups.empty()) {
    fail(ErrorKind::invalid_argument, "a mesh has indices_from, and indices or groups of its own");
  }
  if (desc.positions.size() != lender.positions.size()) {
    fail(ErrorKind::invalid_argument, "a mesh has {} vertices, but its indices_from has {}",
         desc.positions.size(), lender.positions.size());
  }
}

void borrow_primitives(MeshResource& mesh, const MeshResource& lender) {
  mesh.indices = lender.indices;
  mesh.parts = lender.parts;
  mesh.bounds = {};
  for (MeshPart& part : mesh.parts) {
    part.bounds = bounds_of_indexed(
        mesh.positions, std::span(mesh.indices).subspan(part.first_index, part.index_count));
    mesh.bounds.include(part.bounds);
  }
}

// Floats would lose a small mesh's shape when it is transformed from far away. The subtraction is
// exact, as both numbers are nearly the same.
void move_to_pivot(MeshResource& mesh) {
  constexpr float far_in_sizes = 256;
  mesh.pivot = {};
  if (mesh.bounds.empty() || !mesh.joints.empty() || !mesh.morph_targets.empty()) return;
  const glm::vec3 sides = mesh.bounds.max - mesh.bounds.min;
  const float far = far_in_sizes * std::max({sides.x, sides.y, sides.z});
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(mesh.bounds.min[axis]) > far) mesh.pivot[axis] = mesh.bounds.min[axis];
  }
  if (mesh.pivot == glm::vec3(0.0F)) return;
  for (glm::vec3& position : mesh.positions) position -= mesh.pivot;
}

// Derives whatever follows from the attributes and indices.
void complete_mesh(MeshResource& mesh, Primitive primitive, std::optional<int> normal_map_uv_set) {
  mesh.primitive = primitive;
  ++mesh.version;
  if (mesh.uvs.empty()) mesh.uvs = mesh.second_uvs;
  const bool triangles = mesh.primitive == Primitive::triangle;
  if (triangles && mesh.normals.empty()) derive_normals(mesh);
  if (triangles && mesh.tangents.empty() && !mesh.uvs.empty()) {
    const std::vector<glm::vec2>& uvs =
        normal_map_uv_set == 1 && !mesh.second_uvs.empty() ? mesh.second_uvs : mesh.uvs;
    if (normal_map_uv_set) split_mirror_seams(mesh, uvs);
    derive_tangents(mesh, uvs);
  }
  settle_joints(mesh);
  settle_morph_targets(mesh);
  move_to_pivot(mesh);
  find_flat_parts(mesh);
}

template <typename T>
void copy_attribute(std::span<const T> from, std::vector<T>& to) {
  to.assign(from.begin(), from.end());
}

}  // namespace

void MeshResource::assign(const MeshDesc& desc, const MeshResource* lender) {
  const StandardFloatMode float_mode;
  lender != nullptr ? check_borrowing(desc, *lender) : check_mesh_desc(desc);
  copy_attribute(desc.positions, positions);
  copy_attribute(desc.normals, normals);
  copy_attribute(desc.uvs, uvs);
  copy_attribute(desc.second_uvs, second_uvs);
  copy_attribute(desc.tangents, tangents);
  copy_attribute(desc.colors, colors);
  copy_attribute(desc.joints, joints);
  copy_attribute(desc.weights, weights);
  morph_targets.resize(desc.morph_targets.size());
  for (std::size_t target = 0; target < morph_targets.size(); ++target) {
    copy_attribute(desc.morph_targets[target].positions, morph_targets[target].positions);
    copy_attribute(desc.morph_targets[target].normals, morph_targets[target].normals);
    copy_attribute(desc.morph_targets[target].tangents, morph_targets[target].tangents);
  }
  dynamic = desc.dynamic;
  lender != nullptr ? borrow_primitives(*this, *lender) : list_primitives(*this, desc);
  complete_mesh(*this, lender != nullptr ? lender->primitive : primitive_of(desc.topology),
                std::nullopt);
  coarser.clear();
  if (desc.levels_of_detail) make_levels_of_detail(*this);
}

MeshResource mesh_from_file(ModelFile::Mesh source, std::optional<int> normal_map_uv_set) {
  MeshResource mesh;
  mesh.positions = std::move(source.positions);
  mesh.normals = std::move(source.normals);
  mesh.uvs = std::move(source.uvs);
  mesh.second_uvs = std::move(source.second_uvs);
  mesh.tangents = std::move(source.tangents);
  mesh.colors = std::move(source.colors);
  mesh.joints = std::move(source.joints);
  mesh.weights = std::move(source.weights);
  std::vector<MorphTarget> targets;
  for (auto& [positions, normals, tangents] : source.morph_targets) {
    const MeshMorph& taken = mesh.morph_targets.emplace_back(
        MeshMorph{std::move(positions), std::move(normals), std::move(tangents), {}});
    targets.push_back({taken.positions, taken.normals, taken.tangents});
  }
  const MeshDesc desc{.positions = mesh.positions,
                      .normals = mesh.normals,
                      .uvs = mesh.uvs,
                      .tangents = mesh.tangents,
                      .colors = mesh.colors,
                      .indices = source.indices,
                      .topology = source.topology,
                      .second_uvs = mesh.second_uvs,
                      .joints = mesh.joints,
                      .weights = mesh.weights,
                      .morph_targets = targets};
  check_mesh_desc(desc);
  if (is_strip(source.topology) || source.indices.empty()) {
    list_primitives(mesh, desc);
  } else {
    mesh.indices = std::move(source.indices);
    close_part(mesh, 0, 0);
  }
  complete_mesh(mesh, primitive_of(source.topology), normal_map_uv_set);
  return mesh;
}

}  // namespace daedal
