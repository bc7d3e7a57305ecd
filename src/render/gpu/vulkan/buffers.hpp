// Vulkan's buffers.
#pragma once

#include "render/gpu/device.hpp"
#include "render/gpu/vulkan/context.hpp"

namespace daedal::gpu::vulkan {

// A buffer with its memory.
struct BufferStorage {
  BufferStorage() = default;
  BufferStorage(Context& context, std::size_t least_size, MemoryUse use);

  std::size_t size = 0;  // Whole texels of a table, and at least one.
  Owned<Allocation> memory;
  Owned<VkBuffer> handle;
  Owned<VkBufferView> table;  // Of static and stream buffers.
};

struct VulkanBuffer final : Buffer {
  BufferStorage storage;
};

inline const BufferStorage& storage_of(const Buffer& buffer) {
  return static_cast<const VulkanBuffer&>(buffer).storage;
}

}  // namespace daedal::gpu::vulkan
