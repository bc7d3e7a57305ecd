// Making images, their views and samplers.
#include "render/gpu/vulkan/images.hpp"

#include <array>

namespace daedal::gpu::vulkan {
namespace {

VkSamplerAddressMode address_mode(Wrap wrap) {
  if (wrap == Wrap::repeat) return VK_SAMPLER_ADDRESS_MODE_REPEAT;
  return wrap == Wrap::mirror ? VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT
                              : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
}

bool holds_depth(const ImageDesc& desc) { return desc.format == VK_FORMAT_D32_SFLOAT; }

// Of depth, shaders read only the shadow maps and what asks for that.
bool is_sampled(const ImageDesc& desc) {
  return !holds_depth(desc) || desc.shape == VK_IMAGE_VIEW_TYPE_2D_ARRAY || desc.is_read;
}

VkImageUsageFlags image_usage(const ImageDesc& desc) {
  const VkImageUsageFlags sampled = is_sampled(desc) ? VK_IMAGE_USAGE_SAMPLED_BIT : 0;
  if (!desc.is_canvas) return sampled | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
  if (holds_depth(desc)) return sampled | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  return sampled | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
         VK_IMAGE_USAGE_TRANSFER_DST_BIT;
}

}  // namespace

VkSampler Samplers::get(const SamplerDesc& desc) {
  Owned<VkSampler>& sampler = samplers_[desc];
  if (sampler.get() != VK_NULL_HANDLE) return sampler.get();
  const VkFilter filter = desc.filter == Filter::nearest ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
  const bool has_levels = desc.filter == Filter::trilinear;
  VkSamplerCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
      .magFilter = filter,
      .minFilter = filter,
      .mipmapMode = has_levels ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
      .addressModeU = address_mode(desc.wrap_u),
      .addressModeV = address_mode(desc.wrap_v),
      .addressModeW = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
      .compareEnable = desc.compares,
      .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
      .maxLod = has_levels ? VK_LOD_CLAMP_NONE : 0.0F};
  if (desc.is_for_cube && context_.adapter().has_cubes_with_seams) {
    info.flags = VK_SAMPLER_CREATE_NON_SEAMLESS_CUBE_MAP_BIT_EXT;
  }
  sampler = context_.create(vkCreateSampler, info, "make a sampler");
  return sampler.get();
}

ImageDesc describe_canvas(const CanvasDesc& canvas, const Adapter& adapter) {
  // What is drawn has its channels in the window's order, and what is filled has the CPU's.
  const bool is_bgra = adapter.color_format == VK_FORMAT_B8G8R8A8_SRGB && !canvas.is_filled;
  // In the order of `Format`. Drivers need not draw into three floats, so a vector is kept in four.
  const std::array formats{is_bgra ? VK_FORMAT_B8G8R8A8_SRGB : VK_FORMAT_R8G8B8A8_SRGB,
                           VK_FORMAT_D32_SFLOAT,
                           VK_FORMAT_R32_SFLOAT,
                           VK_FORMAT_R32_UINT,
                           VK_FORMAT_R32G32B32A32_SFLOAT,
                           is_bgra ? VK_FORMAT_B8G8R8A8_UNORM : VK_FORMAT_R8G8B8A8_UNORM,
                           VK_FORMAT_R16G16B16A16_SFLOAT};
  return {.size = canvas.size,
          .format = formats.at(static_cast<std::size_t>(canvas.format)),
          .shape = canvas.layers > 0 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
          .levels = static_cast<std::uint32_t>(canvas.levels),
          .layers = static_cast<std::uint32_t>(std::max(canvas.layers, 1)),
          .samples = static_cast<VkSampleCountFlagBits>(canvas.samples),
          .is_canvas = !canvas.is_filled,
          .is_read = canvas.is_read};
}

VulkanImage::VulkanImage(Context& context, const ImageDesc& description, VkSampler its_sampler)
    : desc(description),
      at_rest(is_sampled(desc) ? access::sampling : access::depth_drawing),
      sampler(its_sampler) {
  const std::string_view action = desc.is_canvas ? "make a target" : "make a texture";
  const auto [width, height] = extent_of(desc.size);
  VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                         .imageType = VK_IMAGE_TYPE_2D,
                         .format = desc.format,
                         .extent = {width, height, 1},
                         .mipLevels = desc.levels,
                         .arrayLayers = desc.layers,
                         .samples = desc.samples,
                         .tiling = VK_IMAGE_TILING_OPTIMAL,
                         .usage = image_usage(desc)};
  if (desc.shape == VK_IMAGE_VIEW_TYPE_CUBE) info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
  handle = context.create(vkCreateImage, info, action);
  VkMemoryRequirements needs{};
  vkGetImageMemoryRequirements(context.device(), handle.get(), &needs);
  memory = context.allocate(needs, MemoryUse::image);
  check(vkBindImageMemory(context.device(), handle.get(), memory.get().memory, memory.get().offset),
        action);

  const auto view_of = [&](const ImagePart& seen, VkImageViewType shape) {
    const VkImageViewCreateInfo view_info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                          .image = seen.image,
                                          .viewType = shape,
                                          .format = desc.format,
                                          .subresourceRange = seen.range};
    return context.create(vkCreateImageView, view_info, action);
  };
  view = view_of(whole(), desc.shape);
  for (std::uint32_t layer = 0; desc.is_canvas && layer < desc.layers; ++layer) {
    layer_views.push_back(view_of(part(0, layer), VK_IMAGE_VIEW_TYPE_2D));
  }
}

ImagePart VulkanImage::whole() const {
  ImagePart all = part(0, 0);
  all.range.levelCount = desc.levels;
  all.range.layerCount = desc.layers;
  return all;
}

ImagePart VulkanImage::part(std::uint32_t level, std::uint32_t layer) const {
  const VkImageAspectFlags aspect =
      holds_depth(desc) ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  return {handle.get(), {aspect, level, 1, layer, 1}};
}

}  // namespace daedal::gpu::vulkan
