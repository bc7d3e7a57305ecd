// From a mesh's description to the one form that back ends draw.
#include "resources/mesh.hpp"

#include <limits>

#include "core/fail.hpp"
#include "core/float_mode.hpp"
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

}  // namespace

void MeshResource::assign(const MeshDesc& desc) {
  const StandardFloatMode float_mode;
  const IndexSource source(desc);
  check_attributes(desc);
  check_indices(desc, source);
  const MeshGroup whole{.count = static_cast<std::uint32_t>(source.size())};
  const std::span<const MeshGroup> groups =
      desc.groups.empty() ? std::span(&whole, 1) : desc.groups;
  check_groups(groups, desc.topology, source.size());

  positions.assign(desc.positions.begin(), desc.positions.end());
  normals.assign(desc.normals.begin(), desc.normals.end());
  uvs.assign(desc.uvs.begin(), desc.uvs.end());
  second_uvs.assign(desc.second_uvs.begin(), desc.second_uvs.end());
  if (uvs.empty()) uvs = second_uvs;
  tangents.assign(desc.tangents.begin(), desc.tangents.end());
  colors.assign(desc.colors.begin(), desc.colors.end());
  primitive = primitive_of(desc.topology);
  dynamic = desc.dynamic;
  ++version;

  indices.clear();
  parts.clear();
  bounds = {};
  for (const MeshGroup& group : groups) {
    MeshPart part{.first_index = static_cast<std::uint32_t>(indices.size()),
                  .material_slot = group.material,
                  .bounds = {}};
    append_group(source, group, desc.topology, indices);
    part.index_count = static_cast<std::uint32_t>(indices.size()) - part.first_index;
    for (const std::uint32_t index : std::span(indices).subspan(part.first_index)) {
      part.bounds.include(positions[index]);
    }
    bounds.include(part.bounds);
    if (part.index_count != 0) parts.push_back(part);
  }

  if (primitive != Primitive::triangle) return;
  if (normals.empty()) derive_normals(*this);
  if (tangents.empty() && !uvs.empty()) derive_tangents(*this);
}

}  // namespace daedal
