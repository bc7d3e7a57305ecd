// Choosing memory types, and keeping blocks of them.
#include "render/gpu/vulkan/memory.hpp"

#include <utility>

#include "core/fail.hpp"

namespace daedal::gpu::vulkan {
namespace {

// Anything larger gets a block to itself.
constexpr VkDeviceSize block_bytes = VkDeviceSize{32} << 20U;

constexpr VkMemoryPropertyFlags on_gpu = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
constexpr VkMemoryPropertyFlags mappable =
    VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
constexpr VkMemoryPropertyFlags cached = VK_MEMORY_PROPERTY_HOST_CACHED_BIT;

bool involves_cpu(MemoryUse use) {
  return use != MemoryUse::image && use != MemoryUse::static_buffer;
}

VkMemoryPropertyFlags welcome_flags(MemoryUse use) {
  if (use == MemoryUse::upload) return 0;
  return use == MemoryUse::download ? cached : on_gpu;
}

}  // namespace

// Drivers list plainer types first, which keeps the small heap that both sides reach for streams.
MemoryTypes::MemoryTypes(const VkPhysicalDeviceMemoryProperties& properties, std::uint32_t allowed,
                         MemoryUse use) {
  const VkMemoryPropertyFlags needed = involves_cpu(use) ? mappable : 0;
  const VkMemoryPropertyFlags welcome = welcome_flags(use);
  for (const bool wants_welcome : {true, false}) {
    for (std::uint32_t type = 0; type < properties.memoryTypeCount; ++type) {
      const VkMemoryPropertyFlags flags = properties.memoryTypes[type].propertyFlags;
      const bool is_ordinary = (flags & ~(on_gpu | mappable | cached)) == 0;
      const bool serves = (allowed >> type & 1U) != 0 && (flags & needed) == needed && is_ordinary;
      if (serves && ((flags & welcome) == welcome) == wants_welcome) types.at(count++) = type;
    }
  }
}

Memory::Memory(VkPhysicalDevice adapter, VkDevice device) : device_(device) {
  vkGetPhysicalDeviceMemoryProperties(adapter, &properties_);
}

Memory::~Memory() {
  for (const Block& block : blocks_) vkFreeMemory(device_, block.memory, nullptr);
}

Allocation Memory::allocate(const VkMemoryRequirements& needs, MemoryUse use) {
  for (const std::uint32_t type : MemoryTypes(properties_, needs.memoryTypeBits, use)) {
    for (Block& block : blocks_) {
      if (block.use != use || block.type != type) continue;
      if (const std::optional<Allocation> allocation = take_from(block, needs)) return *allocation;
    }
    if (Block* block = add_block(use, type, std::max(needs.size, block_bytes))) {
      return take_from(*block, needs).value();
    }
  }
  fail(ErrorKind::limit, "Vulkan has no memory for {} more bytes", needs.size);
}

// One unused block of each use stays, so that what comes and goes each frame costs no allocation.
void Memory::free(const Allocation& allocation) {
  const auto block = std::ranges::find(blocks_, allocation.memory, &Block::memory);
  block->ranges.give_back(allocation.offset, allocation.size);
  if (!block->ranges.is_unused()) return;
  const auto unused_blocks = std::ranges::count_if(blocks_, [&](const Block& other) {
    return other.use == block->use && other.ranges.is_unused();
  });
  if (unused_blocks == 1 && block->ranges.capacity() == block_bytes) return;
  vkFreeMemory(device_, block->memory, nullptr);
  blocks_.erase(block);
}

std::optional<Allocation> Memory::take_from(Block& block, const VkMemoryRequirements& needs) {
  const std::optional<VkDeviceSize> offset = block.ranges.take(needs.size, needs.alignment);
  if (!offset) return std::nullopt;
  return Allocation{block.memory, *offset, needs.size,
                    block.bytes != nullptr ? block.bytes + *offset : nullptr};
}

Memory::Block* Memory::add_block(MemoryUse use, std::uint32_t type, VkDeviceSize size) {
  if (size > properties_.memoryHeaps[properties_.memoryTypes[type].heapIndex].size) return nullptr;
  const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                  .allocationSize = size,
                                  .memoryTypeIndex = type};
  Block block{use, type, FreeList(size)};
  if (vkAllocateMemory(device_, &info, nullptr, &block.memory) != VK_SUCCESS) return nullptr;
  void* mapped = nullptr;
  if (involves_cpu(use) &&
      vkMapMemory(device_, block.memory, 0, VK_WHOLE_SIZE, 0, &mapped) != VK_SUCCESS) {
    vkFreeMemory(device_, block.memory, nullptr);
    return nullptr;
  }
  block.bytes = static_cast<std::byte*>(mapped);
  return &blocks_.emplace_back(std::move(block));
}

}  // namespace daedal::gpu::vulkan
