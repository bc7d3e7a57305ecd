// How uniforms and meshes are laid out in GPU buffers.
#include "render/gpu/staging.hpp"

#include <cstring>
#include <limits>

namespace daedal::gpu {
namespace {

constexpr std::size_t array_alignment = 16;

template <typename T>
std::span<const std::byte> bytes_of(const std::vector<T>& array) {
  return std::as_bytes(std::span(array));
}

}  // namespace

ByteRange Staging::append(std::span<const std::byte> bytes, std::size_t alignment) {
  const std::size_t offset = round_up(bytes_.size(), alignment);
  bytes_.resize(offset);
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  return {offset, bytes.size()};
}

GeometryLayout Staging::append(const MeshResource& mesh) {
  GeometryLayout layout;
  const std::array attributes{bytes_of(mesh.positions), bytes_of(mesh.normals), bytes_of(mesh.uvs),
                              bytes_of(mesh.tangents), bytes_of(mesh.colors)};
  for (std::size_t location = 0; location < attributes.size(); ++location) {
    if (attributes[location].empty()) continue;
    layout.attributes[location] = append(attributes[location], array_alignment).offset;
  }

  // The index with all bits set stays unused, because some GPUs always take it for a restart.
  if (mesh.positions.size() <= std::numeric_limits<std::uint16_t>::max()) {
    layout.indices = append_narrowed(mesh.indices);
    layout.index_size = sizeof(std::uint16_t);
  } else {
    layout.indices = append(bytes_of(mesh.indices), array_alignment).offset;
    layout.index_size = sizeof(std::uint32_t);
  }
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
