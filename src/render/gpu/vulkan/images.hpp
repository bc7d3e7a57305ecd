// Vulkan's textures and canvases, and the samplers that they share.
#pragma once

#include <compare>
#include <map>
#include <vector>

#include "render/gpu/device.hpp"
#include "render/gpu/vulkan/barriers.hpp"
#include "render/gpu/vulkan/buffers.hpp"
#include "render/gpu/vulkan/context.hpp"

namespace daedal::gpu::vulkan {

struct SamplerDesc {
  auto operator<=>(const SamplerDesc&) const = default;

  Filter filter = Filter::bilinear;
  Wrap wrap_u = Wrap::clamp;
  Wrap wrap_v = Wrap::clamp;
  bool compares = false;
  bool is_for_cube = false;
};

// Drivers may allow only 4000 samplers, so there is one of each kind.
class Samplers {
 public:
  explicit Samplers(Context& context) : context_(context) {}

  VkSampler get(const SamplerDesc& desc);

 private:
  Context& context_;
  std::map<SamplerDesc, Owned<VkSampler>> samplers_;
};

struct ImageDesc {
  Size size{};
  VkFormat format = VK_FORMAT_UNDEFINED;
  VkImageViewType shape = VK_IMAGE_VIEW_TYPE_2D;
  std::uint32_t levels = 1;
  std::uint32_t layers = 1;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  bool is_canvas = false;  // Passes draw into it.
  bool is_read = false;    // As in `CanvasDesc`.
};

ImageDesc describe_canvas(const CanvasDesc& canvas, const Adapter& adapter);

inline VkExtent2D extent_of(Size size) {
  return {static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height)};
}

// Whatever draws into or copies an image takes it from `at_rest` and puts it back, so no layout has
// to be tracked. A new image is not there yet.
struct VulkanImage final : Sampled {
  VulkanImage(Context& context, const ImageDesc& description, VkSampler its_sampler);

  [[nodiscard]] ImagePart whole() const;
  [[nodiscard]] ImagePart part(std::uint32_t level, std::uint32_t layer) const;

  ImageDesc desc;
  Access at_rest;
  VkSampler sampler;
  Owned<Allocation> memory;
  Owned<VkImage> handle;
  Owned<VkImageView> view;
  std::vector<Owned<VkImageView>> layer_views;  // A canvas's first level, to draw into.
  // Of a canvas that the CPU fills: room for all its texels, and the last submission to copy them.
  BufferStorage staging;
  std::uint64_t filled_in = 0;
};

inline const VulkanImage& image_of(const Sampled& sampled) {
  return static_cast<const VulkanImage&>(sampled);
}

}  // namespace daedal::gpu::vulkan
