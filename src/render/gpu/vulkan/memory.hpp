// Device memory. Drivers may allow only 4096 allocations, so resources share large blocks.
#pragma once

#include <array>
#include <cstddef>
#include <list>

#include "render/gpu/vulkan/free_list.hpp"
#include "render/gpu/vulkan/instance.hpp"

namespace daedal::gpu::vulkan {

// Each has blocks of its own, so a buffer never shares a page with an image.
enum class MemoryUse {
  image,
  static_buffer,
  stream,    // The CPU writes it, and shaders read it.
  upload,    // The CPU writes it, and the GPU copies it once.
  download,  // The GPU writes it, and the CPU reads it.
};

// The memory types among the bits of `allowed` that can serve a use, the best first. A full heap
// gives way to the next. Those for the CPU are coherent.
struct MemoryTypes {
  MemoryTypes(const VkPhysicalDeviceMemoryProperties& properties, std::uint32_t allowed,
              MemoryUse use);

  [[nodiscard]] auto begin() const { return types.begin(); }
  [[nodiscard]] auto end() const { return types.begin() + count; }

  std::array<std::uint32_t, VK_MAX_MEMORY_TYPES> types{};
  std::ptrdiff_t count = 0;
};

struct Allocation {
  VkDeviceMemory memory = VK_NULL_HANDLE;
  VkDeviceSize offset = 0;
  VkDeviceSize size = 0;
  std::byte* bytes = nullptr;  // Where the CPU finds it, if its use involves the CPU.
};

class Memory {
 public:
  Memory(VkPhysicalDevice adapter, VkDevice device);
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory();

  // Throws `ErrorKind::limit` if no heap has room.
  Allocation allocate(const VkMemoryRequirements& needs, MemoryUse use);
  void free(const Allocation& allocation);

 private:
  struct Block {
    MemoryUse use;
    std::uint32_t type;
    FreeList ranges;
    VkDeviceMemory memory = VK_NULL_HANDLE;
    std::byte* bytes = nullptr;
  };

  static std::optional<Allocation> take_from(Block& block, const VkMemoryRequirements& needs);
  // Null if the type's heap is full.
  Block* add_block(MemoryUse use, std::uint32_t type, VkDeviceSize size);

  VkDevice device_;
  VkPhysicalDeviceMemoryProperties properties_{};
  std::list<Block> blocks_;
};

}  // namespace daedal::gpu::vulkan
