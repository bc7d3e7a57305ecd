// The ways in which images and buffers are used, and the barriers between two of them.
#pragma once

#include "render/gpu/vulkan/instance.hpp"

namespace daedal::gpu::vulkan {

struct Access {
  VkPipelineStageFlags2 stages;
  VkAccessFlags2 kinds;
  VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
};

namespace access {

inline constexpr Access none{VK_PIPELINE_STAGE_2_NONE, VK_ACCESS_2_NONE};
inline constexpr Access sampling{VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT,
                                 VK_ACCESS_2_SHADER_READ_BIT,
                                 VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
inline constexpr Access color_drawing{
    VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
    VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
inline constexpr Access depth_drawing{
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
inline constexpr Access copy_from{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT,
                                  VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
inline constexpr Access copy_to{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
// Of a buffer, by a draw.
inline constexpr Access fetching{
    VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT | VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT |
        VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT,
    VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_2_INDEX_READ_BIT |
        VK_ACCESS_2_UNIFORM_READ_BIT | VK_ACCESS_2_SHADER_READ_BIT};
inline constexpr Access cpu_reading{VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT};
// A window's image as it comes and goes. Semaphores order the rest, at this stage.
inline constexpr Access acquired{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_NONE};
inline constexpr Access presenting{VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_NONE,
                                   VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};

}  // namespace access

// Some levels and layers of an image.
struct ImagePart {
  VkImage image = VK_NULL_HANDLE;
  VkImageSubresourceRange range{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
};

void image_barrier(VkCommandBuffer commands, const ImagePart& part, const Access& before,
                   const Access& after);
// For all buffers.
void buffer_barrier(VkCommandBuffer commands, const Access& before, const Access& after);

}  // namespace daedal::gpu::vulkan
