// All that one frame's shaders read and later frames do not: gathered first, then written to a
// ring buffer in one copy.
#pragma once

#include <cstdint>
#include <memory>

#include "render/gpu/device.hpp"
#include "render/gpu/ring_allocator.hpp"
#include "render/gpu/staging.hpp"

namespace daedal::gpu {

// Offsets and texels count from the frame's start, whose place is known only after `upload`.
class FrameStream {
 public:
  explicit FrameStream(Device& device);

  void begin_frame();
  [[nodiscard]] std::uint64_t frame_number() const { return frame_number_; }

  // Adds a uniform block, or only its first `size` bytes.
  template <typename Block>
  ByteRange add(const Block& block, std::size_t size = sizeof(Block)) {
    return staging_.append(std::as_bytes(std::span(&block, 1)).first(size),
                           device_.info().uniform_alignment);
  }
  // Lengthens the block that was added last.
  template <typename Member>
  void extend(ByteRange& block, const Member& member) {
    extend_by_each(block, std::span(&member, 1));
  }
  template <typename Member>
  void extend_by_each(ByteRange& block, std::span<const Member> members) {
    block.size += staging_.append(std::as_bytes(members), 1).size;
  }
  // A block of this size whose end shaders never read, and which later blocks may overlap.
  ByteRange widened(ByteRange block, std::size_t size) {
    least_size_ = block.offset + size;
    return {block.offset, size};
  }
  // For vertices and indices.
  Staging& geometry() { return staging_; }
  // For what shaders read as a table.
  Staging& table() {
    holds_tables_ = true;
    return staging_;
  }
  // The block that tells shaders at which texel the frame starts.
  [[nodiscard]] ByteRange frame_uniforms() const { return frame_uniforms_; }

  void upload();
  [[nodiscard]] const Buffer& buffer() const { return *buffer_; }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  void mark_submitted(std::uint64_t submission) { ring_.mark_submitted(submission); }

 private:
  Device& device_;
  std::unique_ptr<Buffer> buffer_;
  RingAllocator ring_;
  Staging staging_;
  std::uint64_t frame_number_ = 0;
  std::size_t offset_ = 0;
  std::size_t least_size_ = 0;
  ByteRange frame_uniforms_;
  bool holds_tables_ = false;
};

}  // namespace daedal::gpu
