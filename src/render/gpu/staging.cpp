// How uniforms and meshes are laid out in GPU buffers.
#include "render/gpu/staging.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

namespace daedal::gpu {
namespace {

constexpr std::size_t array_alignment = 16;

template <typename T>
std::span<const std::byte> bytes_of(const std::vector<T>& array) {
  return std::as_bytes(std::span(array));
}

std::size_t count_morph_lists(const MeshResource& mesh) {
  std::size_t lists = 0;
  for (const MeshMorph& target : mesh.morph_targets) {
    const std::size_t needed = !target.tangents.empty() ? 3 : !target.normals.empty() ? 2 : 1;
    lists = std::max(lists, needed);
  }
  return lists;
}

// The index with all bits set stays unused, because some GPUs always take it for a restart.
std::size_t index_size_of(const MeshResource& mesh) {
  const bool fits = mesh.positions.size() <= std::numeric_limits<std::uint16_t>::max();
  return fits ? sizeof(std::uint16_t) : sizeof(std::uint32_t);
}

}  // namespace

ByteRange Staging::append(std::span<const std::byte> bytes, std::size_t alignment) {
  const std::size_t offset = round_up(bytes_.size(), alignment);
  bytes_.resize(offset);
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  return {offset, bytes.size()};
}

GeometryLayout Staging::append(const MeshResource& mesh, const Buffer* index_buffer) {
  GeometryLayout layout{.index_size = index_size_of(mesh), .index_buffer = index_buffer};
  const std::array attributes{bytes_of(mesh.positions), bytes_of(mesh.normals),
                              bytes_of(mesh.uvs),       bytes_of(mesh.tangents),
                              bytes_of(mesh.colors),    bytes_of(mesh.second_uvs)};
  for (std::size_t location = 0; location < attributes.size(); ++location) {
    if (attributes[location].empty()) continue;
    layout.attributes[location] = append(attributes[location], array_alignment).offset;
  }
  if (index_buffer == nullptr) layout.indices = append_indices(mesh);
  return layout;
}

std::size_t Staging::append_indices(const MeshResource& mesh) {
  if (index_size_of(mesh) == sizeof(std::uint16_t)) return append_narrowed(mesh.indices);
  return append(bytes_of(mesh.indices.list()), array_alignment).offset;
}

BendingLayout Staging::append_bending(const MeshResource& mesh) {
  const std::size_t vertices = mesh.positions.size();
  BendingLayout layout{.first_influence = next_texel(), .morph_lists = count_morph_lists(mesh)};
  for (std::size_t first = 0; first < mesh.joints.size(); first += vertices) {
    for (const glm::u16vec4& joints : std::span(mesh.joints).subspan(first, vertices)) {
      append_texel(glm::uvec4(joints));
    }
    append(std::as_bytes(std::span(mesh.weights).subspan(first, vertices)), table_texel_bytes);
  }

  layout.first_displacement = next_texel();
  for (const MeshMorph& target : mesh.morph_targets) {
    const std::array lists{&target.positions, &target.normals, &target.tangents};
    for (const std::vector<glm::vec3>* list : std::span(lists).first(layout.morph_lists)) {
      if (list->empty()) bytes_.resize((next_texel() + vertices) * table_texel_bytes);
      for (const glm::vec3& displacement : *list) append_texel(glm::vec4(displacement, 0.0F));
    }
  }
  layout.end = next_texel();
  return layout;
}

std::size_t Staging::append_narrowed(std::span<const std::uint32_t> indices) {
  const std::size_t offset = round_up(bytes_.size(), array_alignment);
  bytes_.resize(offset + indices.size() * sizeof(std::uint16_t));
  std::byte* next = bytes_.data() + offset;
  for (const std::uint32_t index : indices) {
    const auto narrow = static_cast<std::uint16_t>(index);
    std::memcpy(next, &narrow, sizeof narrow);
    next += sizeof narrow;
  }
  return offset;
}

}  // namespace daedal::gpu
