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

// It keeps its memory when cleared, so a steady frame allocates nothing.
class Staging {
 public:
  // Adds bytes at the next multiple of `alignment`.
  ByteRange append(std::span<const std::byte> bytes, std::size_t alignment);
  // Adds a mesh's arrays, with 16-bit indices where they fit.
  GeometryLayout append(const MeshResource& mesh);

  void reserve(std::size_t bytes) { bytes_.reserve(bytes); }
  void clear() { bytes_.clear(); }
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

 private:
  std::size_t append_narrowed(std::span<const std::uint32_t> indices);

  std::vector<std::byte> bytes_;
};

}  // namespace daedal::gpu
