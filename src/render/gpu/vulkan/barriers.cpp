// Recording barriers.
#include "render/gpu/vulkan/barriers.hpp"

namespace daedal::gpu::vulkan {

void image_barrier(VkCommandBuffer commands, const ImagePart& part, const Access& before,
                   const Access& after) {
  const VkImageMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                                      .srcStageMask = before.stages,
                                      .srcAccessMask = before.kinds,
                                      .dstStageMask = after.stages,
                                      .dstAccessMask = after.kinds,
                                      .oldLayout = before.layout,
                                      .newLayout = after.layout,
                                      .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                      .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                      .image = part.image,
                                      .subresourceRange = part.range};
  const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                    .imageMemoryBarrierCount = 1,
                                    .pImageMemoryBarriers = &barrier};
  vkCmdPipelineBarrier2(commands, &dependency);
}

void buffer_barrier(VkCommandBuffer commands, const Access& before, const Access& after) {
  const VkMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                 .srcStageMask = before.stages,
                                 .srcAccessMask = before.kinds,
                                 .dstStageMask = after.stages,
                                 .dstAccessMask = after.kinds};
  const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                    .memoryBarrierCount = 1,
                                    .pMemoryBarriers = &barrier};
  vkCmdPipelineBarrier2(commands, &dependency);
}

}  // namespace daedal::gpu::vulkan
