// Finding a frame its place in the ring buffer.
#include "render/gpu/frame_stream.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "render/gpu/device_limits.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

constexpr std::size_t min_ring_bytes = std::size_t{1} << 20U;
constexpr std::size_t frames_in_new_ring = 4;
constexpr std::size_t min_frame_alignment = 256;

}  // namespace

FrameStream::FrameStream(Device& device) : device_(device) { staging_.reserve(min_ring_bytes); }

void FrameStream::begin_frame() {
  ++frame_number_;
  staging_.clear();
  least_size_ = 0;
  holds_tables_ = false;
  frame_uniforms_ = add(FrameUniforms{});
}

// Rather than wait for the GPU to leave a full ring, this moves on to a larger one.
void FrameStream::upload() {
  const std::size_t alignment = std::max(device_.info().uniform_alignment, min_frame_alignment);
  const std::size_t size = round_up(std::max(staging_.bytes().size(), least_size_), alignment);
  ring_.reclaim(device_.finished_submission());
  std::optional<std::size_t> offset = ring_.allocate(size);
  if (!offset) {
    const std::size_t capacity =
        std::max({min_ring_bytes, std::bit_ceil(size * frames_in_new_ring), ring_.capacity() * 2});
    buffer_ = device_.create_stream_buffer(capacity);
    ring_.reset(capacity);
    offset = ring_.allocate(size);
  }
  offset_ = offset.value();
  if (holds_tables_) {
    check_table_fits(device_, "the frames in flight", (offset_ + size) / table_texel_bytes);
  }

  const FrameUniforms frame{.first_texel = static_cast<std::int32_t>(offset_ / table_texel_bytes)};
  std::memcpy(&staging_.bytes()[frame_uniforms_.offset], &frame, sizeof frame);
  device_.write(*buffer_, offset_, staging_.bytes());
}

}  // namespace daedal::gpu
