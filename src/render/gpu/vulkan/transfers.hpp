// Copies to, from and within the GPU's own memory. All lie outside passes.
#pragma once

#include <span>

#include "render/gpu/vulkan/buffers.hpp"
#include "render/gpu/vulkan/images.hpp"

namespace daedal::gpu::vulkan {

// Copies the top left of a colour canvas to a part that is ready for `access::copy_to`.
void copy_canvas(VkCommandBuffer commands, const VulkanImage& source, const ImagePart& destination,
                 VkExtent2D extent);

// See `Device::stretch`.
void stretch_canvas(VkCommandBuffer commands, const VulkanImage& source,
                    const VulkanImage& destination, const Area& area);

// Every driver goes through staging buffers, even one whose memory the CPU could write, so that
// the way of a discrete GPU is the one that is tested.
class Transfers {
 public:
  explicit Transfers(Context& context) : context_(context) {}

  // A static buffer.
  BufferStorage upload(std::span<const std::byte> bytes);
  // Fills all layers of one level of a new image, and leaves that level at rest.
  void upload(const VulkanImage& image, std::uint32_t level, std::span<const std::byte> texels);
  // See `Device::fill`.
  void fill(VulkanImage& canvas, const TexelRows& rows);
  // See `Device::read`.
  void download(const VulkanImage& canvas, std::span<std::byte> pixels);

 private:
  BufferStorage stage(std::span<const std::byte> bytes);

  Context& context_;
  std::size_t staged_bytes_ = 0;  // Since the GPU was last waited for.
  BufferStorage downloaded_;
};

}  // namespace daedal::gpu::vulkan
