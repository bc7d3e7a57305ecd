// Staging uploads, and reading canvases back.
#include "render/gpu/vulkan/transfers.hpp"

#include <cstring>
#include <utility>

#include "resources/mipmaps.hpp"

namespace daedal::gpu::vulkan {
namespace {

// So that loading a large scene does not keep a second copy of all of it.
constexpr std::size_t most_staged_bytes = std::size_t{64} << 20U;

VkImageSubresourceLayers layers_of(const ImagePart& part) {
  const VkImageSubresourceRange& range = part.range;
  return {range.aspectMask, range.baseMipLevel, range.baseArrayLayer, range.layerCount};
}

// Tightly packed, from the buffer's start.
VkBufferImageCopy region_of(const ImagePart& part, Size first_level) {
  const auto level = static_cast<int>(part.range.baseMipLevel);
  const auto [width, height] = extent_of(level_size(first_level, level));
  return {.imageSubresource = layers_of(part), .imageExtent = {width, height, 1}};
}

constexpr std::size_t filled_texel_bytes = 4;

// Where a level starts in a layer whose levels are tightly packed.
std::size_t level_offset(Size size, int level) {
  std::size_t texels = 0;
  for (int before = 0; before < level; ++before) {
    const auto [width, height] = level_size(size, before);
    texels += static_cast<std::size_t>(width) * height;
  }
  return texels * filled_texel_bytes;
}

void pack_rows(const TexelRows& rows, Size size, std::byte* packed) {
  const auto* first = static_cast<const std::byte*>(rows.first);
  const std::size_t row_bytes = size.width * filled_texel_bytes;
  for (int y = 0; y < size.height; ++y) {
    std::memcpy(packed + y * row_bytes, first + y * rows.stride * filled_texel_bytes, row_bytes);
  }
}

void unpack_pixels(VkFormat format, const std::byte* stored, std::span<std::byte> pixels) {
  if (format == VK_FORMAT_R32G32B32A32_SFLOAT) {
    for (std::size_t pixel = 0; pixel < pixels.size() / sizeof(glm::vec3); ++pixel) {
      std::memcpy(&pixels[pixel * sizeof(glm::vec3)], stored + pixel * sizeof(glm::vec4),
                  sizeof(glm::vec3));
    }
    return;
  }
  std::memcpy(pixels.data(), stored, pixels.size());
  if (format != VK_FORMAT_B8G8R8A8_SRGB && format != VK_FORMAT_B8G8R8A8_UNORM) return;
  for (std::size_t red = 0; red < pixels.size(); red += sizeof(Pixel)) {
    std::swap(pixels[red], pixels[red + 2]);
  }
}

}  // namespace

void copy_canvas(VkCommandBuffer commands, const VulkanImage& source, const ImagePart& destination,
                 VkExtent2D extent) {
  const ImagePart from = source.part(0, 0);
  const VkImageCopy region{.srcSubresource = layers_of(from),
                           .dstSubresource = layers_of(destination),
                           .extent = {extent.width, extent.height, 1}};
  image_barrier(commands, from, source.at_rest, access::copy_from);
  vkCmdCopyImage(commands, from.image, access::copy_from.layout, destination.image,
                 access::copy_to.layout, 1, &region);
  image_barrier(commands, from, access::copy_from, source.at_rest);
}

void stretch_canvas(VkCommandBuffer commands, const VulkanImage& source,
                    const VulkanImage& destination, const Area& area) {
  const ImagePart from = source.part(0, 0);
  const ImagePart to = destination.part(0, 0);
  const VkImageBlit region{
      .srcSubresource = layers_of(from),
      .srcOffsets = {{}, {source.desc.size.width, source.desc.size.height, 1}},
      .dstSubresource = layers_of(to),
      .dstOffsets = {{area.left, area.top, 0},
                     {area.left + area.size.width, area.top + area.size.height, 1}}};
  image_barrier(commands, from, source.at_rest, access::copy_from);
  image_barrier(commands, to, destination.at_rest, access::copy_to);
  vkCmdBlitImage(commands, from.image, access::copy_from.layout, to.image, access::copy_to.layout,
                 1, &region, VK_FILTER_LINEAR);
  image_barrier(commands, from, access::copy_from, source.at_rest);
  image_barrier(commands, to, access::copy_to, destination.at_rest);
}

BufferStorage Transfers::stage(std::span<const std::byte> bytes) {
  if (staged_bytes_ > most_staged_bytes) {
    context_.queue().wait_for(context_.queue().submit());
    staged_bytes_ = 0;
  }
  staged_bytes_ += bytes.size();
  BufferStorage staged(context_, bytes.size(), MemoryUse::upload);
  std::ranges::copy(bytes, staged.memory.get().bytes);
  return staged;
}

BufferStorage Transfers::upload(std::span<const std::byte> bytes) {
  const BufferStorage staged = stage(bytes);
  BufferStorage buffer(context_, bytes.size(), MemoryUse::static_buffer);
  VkCommandBuffer commands = context_.queue().commands();
  const VkBufferCopy region{.size = buffer.size};
  vkCmdCopyBuffer(commands, staged.handle.get(), buffer.handle.get(), 1, &region);
  buffer_barrier(commands, access::copy_to, access::fetching);
  return buffer;
}

void Transfers::upload(const VulkanImage& image, std::uint32_t level,
                       std::span<const std::byte> texels) {
  const BufferStorage staged = stage(texels);
  VkCommandBuffer commands = context_.queue().commands();
  ImagePart part = image.part(level, 0);
  part.range.layerCount = image.desc.layers;
  const VkBufferImageCopy region = region_of(part, image.desc.size);
  image_barrier(commands, part, access::none, access::copy_to);
  vkCmdCopyBufferToImage(commands, staged.handle.get(), part.image, access::copy_to.layout, 1,
                         &region);
  image_barrier(commands, part, access::copy_to, image.at_rest);
}

void Transfers::fill(VulkanImage& canvas, const TexelRows& rows) {
  const ImageDesc& desc = canvas.desc;
  const std::size_t layer_bytes = level_offset(desc.size, static_cast<int>(desc.levels));
  if (canvas.staging.size == 0) {
    canvas.staging = BufferStorage(context_, layer_bytes * desc.layers, MemoryUse::upload);
  }
  Queue& queue = context_.queue();
  if (canvas.filled_in < queue.next_submission()) queue.wait_for(canvas.filled_in);
  canvas.filled_in = queue.next_submission();

  const ImagePart part = canvas.part(rows.level, rows.layer);
  VkBufferImageCopy region = region_of(part, desc.size);
  region.bufferOffset = rows.layer * layer_bytes + level_offset(desc.size, rows.level);
  pack_rows(rows, level_size(desc.size, rows.level),
            canvas.staging.memory.get().bytes + region.bufferOffset);
  VkCommandBuffer commands = queue.commands();
  image_barrier(commands, part, canvas.at_rest, access::copy_to);
  vkCmdCopyBufferToImage(commands, canvas.staging.handle.get(), part.image, access::copy_to.layout,
                         1, &region);
  image_barrier(commands, part, access::copy_to, canvas.at_rest);
}

void Transfers::download(const VulkanImage& canvas, std::span<std::byte> pixels) {
  const bool is_padded = canvas.desc.format == VK_FORMAT_R32G32B32A32_SFLOAT;
  const std::size_t size = is_padded ? pixels.size() / 3 * 4 : pixels.size();
  if (downloaded_.size < size) downloaded_ = BufferStorage(context_, size, MemoryUse::download);

  Queue& queue = context_.queue();
  VkCommandBuffer commands = queue.commands();
  const ImagePart part = canvas.part(0, 0);
  const VkBufferImageCopy region = region_of(part, canvas.desc.size);
  image_barrier(commands, part, canvas.at_rest, access::copy_from);
  vkCmdCopyImageToBuffer(commands, part.image, access::copy_from.layout, downloaded_.handle.get(),
                         1, &region);
  image_barrier(commands, part, access::copy_from, canvas.at_rest);
  buffer_barrier(commands, access::copy_to, access::cpu_reading);
  queue.wait_for(queue.submit());
  staged_bytes_ = 0;
  unpack_pixels(canvas.desc.format, downloaded_.memory.get().bytes, pixels);
}

}  // namespace daedal::gpu::vulkan
