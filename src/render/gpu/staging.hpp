// Bytes gathered on the CPU, to reach a GPU buffer in one copy.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "render/gpu/device.hpp"

namespace daedal::gpu {

constexpr std::size_t round_up(std::size_t value, std::size_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

// Where the lists that bend a mesh start, in a table's texels. Each list has a texel a vertex.
struct BendingLayout {
  // For each set of influences, a list of joints and one of weights.
  std::size_t first_influence = 0;
  // For each morph target, `morph_lists` lists: positions, then normals, then tangents.
  std::size_t first_displacement = 0;
  std::size_t morph_lists = 0;
  std::size_t end = 0;
};

// It keeps its memory when cleared, so a steady frame allocates nothing.
class Staging {
 public:
  // Adds bytes at the next multiple of `alignment`.
  ByteRange append(std::span<const std::byte> bytes, std::size_t alignment);
  // Adds a mesh's arrays, with 16-bit indices where they fit.
  GeometryLayout append(const MeshResource& mesh, const Buffer* index_buffer = nullptr);
  // Adds its indices alone, and returns their offset.
  std::size_t append_indices(const MeshResource& mesh);
  // Adds its joints, weights and morph targets.
  BendingLayout append_bending(const MeshResource& mesh);

  // Adds to a table.
  template <typename Texel>
  void append_texel(const Texel& texel) {
    static_assert(sizeof texel == table_texel_bytes);
    append(std::as_bytes(std::span(&texel, 1)), table_texel_bytes);
  }
  // The number that the next texel gets.
  [[nodiscard]] std::size_t next_texel() const {
    return round_up(bytes_.size(), table_texel_bytes) / table_texel_bytes;
  }

  void reserve(std::size_t bytes) { bytes_.reserve(bytes); }
  void clear() { bytes_.clear(); }
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  [[nodiscard]] std::span<std::byte> bytes() { return bytes_; }

 private:
  std::size_t append_narrowed(std::span<const std::uint32_t> indices);

  std::vector<std::byte> bytes_;
};

}  // namespace daedal::gpu
