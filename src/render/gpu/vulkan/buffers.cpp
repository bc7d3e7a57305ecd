// Making buffers.
#include "render/gpu/vulkan/buffers.hpp"

#include "render/gpu/staging.hpp"

namespace daedal::gpu::vulkan {
namespace {

VkBufferUsageFlags buffer_usage(MemoryUse use) {
  if (use == MemoryUse::upload) return VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
  if (use == MemoryUse::download) return VK_BUFFER_USAGE_TRANSFER_DST_BIT;
  return VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
         VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
         VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
}

}  // namespace

BufferStorage::BufferStorage(Context& context, std::size_t least_size, MemoryUse use)
    : size(round_up(std::max(least_size, table_texel_bytes), table_texel_bytes)) {
  const VkBufferCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = buffer_usage(use)};
  handle = context.create(vkCreateBuffer, info, "make a buffer");
  VkMemoryRequirements needs{};
  vkGetBufferMemoryRequirements(context.device(), handle.get(), &needs);
  memory = context.allocate(needs, use);
  check(
      vkBindBufferMemory(context.device(), handle.get(), memory.get().memory, memory.get().offset),
      "make a buffer");

  if ((info.usage & VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT) == 0) return;
  const VkBufferViewCreateInfo view{
      .sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
      .buffer = handle.get(),
      .format = VK_FORMAT_R32G32B32A32_UINT,
      .range = std::min(size, context.adapter().info.max_table_texels * table_texel_bytes)};
  table = context.create(vkCreateBufferView, view, "make a buffer");
}

}  // namespace daedal::gpu::vulkan
