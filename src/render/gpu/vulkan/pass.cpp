// Dynamic rendering, with push descriptors that are sent only when they change.
#include "render/gpu/vulkan/pass.hpp"

#include <utility>

namespace daedal::gpu::vulkan {
namespace {

std::optional<VkClearValue> clear_value(const VulkanImage& canvas,
                                        const std::optional<glm::vec4>& color) {
  if (!color) return std::nullopt;
  const VkFormat format = canvas.desc.format;
  if (format == VK_FORMAT_R32_UINT || format == VK_FORMAT_R16G16B16A16_SFLOAT) {
    return VkClearValue{};
  }
  return VkClearValue{.color = {.float32 = {color->r, color->g, color->b, color->a}}};
}

}  // namespace

Pass::Pass(VkCommandBuffer commands, const PassDesc& desc, const BufferStorage& zeros)
    : commands_(commands), zeros_(zeros.handle.get()) {
  uniforms_.fill({zeros_, 0, zeros.size});

  constexpr VkRenderingAttachmentInfo absent{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO};
  std::array<VkRenderingAttachmentInfo, std::tuple_size_v<decltype(desc.colors)>> colors{};
  colors.fill(absent);
  for (std::uint32_t index = 0; index < colors.size(); ++index) {
    if (desc.colors.at(index) == nullptr) continue;
    const VulkanImage& canvas = image_of(*desc.colors.at(index));
    colors.at(index) =
        attach({&canvas, 0, access::color_drawing}, clear_value(canvas, desc.clear_color));
    formats_.colors.at(index) = canvas.desc.format;
    formats_.color_count = index + 1;
  }
  VkRenderingAttachmentInfo depth = absent;
  if (desc.depth != nullptr) {
    const VulkanImage& canvas = image_of(*desc.depth);
    depth = attach({&canvas, static_cast<std::uint32_t>(desc.depth_layer), access::depth_drawing},
                   desc.clears_depth ? std::optional(VkClearValue{}) : std::nullopt);
    formats_.depth = canvas.desc.format;
  }

  const ImageDesc& any = attached_.front().canvas->desc;
  formats_.samples = any.samples;
  const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {.extent = extent_of(any.size)},
                             .layerCount = 1,
                             .colorAttachmentCount = formats_.color_count,
                             .pColorAttachments = colors.data(),
                             .pDepthAttachment = desc.depth != nullptr ? &depth : nullptr};
  vkCmdBeginRendering(commands_, &info);
  set_area({.size = any.size}, std::nullopt);
}

void Pass::set_area(const Area& area, const std::optional<glm::vec4>& clear_color) {
  const VkViewport viewport{.x = static_cast<float>(area.left),
                            .y = static_cast<float>(area.top),
                            .width = static_cast<float>(area.size.width),
                            .height = static_cast<float>(area.size.height),
                            .maxDepth = 1};
  const VkClearRect part{.rect = {{area.left, area.top}, extent_of(area.size)}, .layerCount = 1};
  vkCmdSetViewport(commands_, 0, 1, &viewport);
  vkCmdSetScissor(commands_, 0, 1, &part.rect);
  if (const std::optional<VkClearValue> value = clear_value(*attached_[0].canvas, clear_color)) {
    const VkClearAttachment first{.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .clearValue = *value};
    vkCmdClearAttachments(commands_, 1, &first, 1, &part);
  }
}

Pass::~Pass() {
  vkCmdEndRendering(commands_);
  for (const auto& [canvas, layer, drawing] : std::span(attached_).first(attached_count_)) {
    image_barrier(commands_, canvas->part(0, layer), drawing, canvas->at_rest);
  }
}

VkRenderingAttachmentInfo Pass::attach(const Attached& attached,
                                       std::optional<VkClearValue> clear) {
  const auto& [canvas, layer, drawing] = attached;
  attached_.at(attached_count_++) = attached;
  image_barrier(commands_, canvas->part(0, layer), canvas->at_rest, drawing);
  return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
          .imageView = canvas->layer_views.at(layer).get(),
          .imageLayout = drawing.layout,
          .loadOp = clear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
          .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
          .clearValue = clear.value_or(VkClearValue{})};
}

// Each pipeline has its own layout, and one without attributes forgets their strides.
void Pass::bind_pipeline(const VulkanPipeline& pipeline) {
  vkCmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.handle_for(formats_));
  pipeline_ = &pipeline;
  stale_.set();
  vertices_are_stale_ = true;
}

void Pass::bind_vertices(VkBuffer buffer, std::size_t offset, const GeometryLayout& layout) {
  for (std::size_t location = 0; location < attribute_widths.size(); ++location) {
    const std::optional<std::size_t> start = layout.attributes.at(location);
    vertex_buffers_.at(location) = start ? buffer : zeros_;
    vertex_offsets_.at(location) = start ? offset + *start : 0;
    vertex_strides_.at(location) = start ? attribute_widths.at(location) * sizeof(float) : 0;
  }
  vertices_are_stale_ = true;
}

void Pass::bind_indices(VkBuffer buffer, std::size_t offset, std::size_t index_size) {
  const bool is_narrow = index_size == sizeof(std::uint16_t);
  vkCmdBindIndexBuffer(commands_, buffer, offset,
                       is_narrow ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32);
}

void Pass::bind_uniforms(UniformSlot slot, VkBuffer buffer, ByteRange range) {
  uniforms_.at(binding_of(slot)) = {buffer, range.offset, range.size};
  stale_.set(binding_of(slot));
}

void Pass::bind_texture(SamplerSlot slot, const VulkanImage& image) {
  VkDescriptorImageInfo& bound = textures_.at(binding_of(slot));
  if (bound.imageView == image.view.get()) return;
  bound = {image.sampler, image.view.get(), image.at_rest.layout};
  stale_.set(binding_of(std::min(slot, SamplerSlot::material)));
}

void Pass::bind_table(SamplerSlot slot, VkBufferView table) {
  if (std::exchange(tables_.at(binding_of(slot)), table) != table) stale_.set(binding_of(slot));
}

void Pass::draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored,
                        std::uint32_t instances) {
  prepare_draw(mirrored);
  if (std::exchange(vertices_are_stale_, false)) {
    vkCmdBindVertexBuffers2(commands_, 0, count_of(vertex_buffers_), vertex_buffers_.data(),
                            vertex_offsets_.data(), nullptr, vertex_strides_.data());
  }
  vkCmdDrawIndexed(commands_, count, instances, first_index, 0, 0);
}

void Pass::draw_generated(std::uint32_t vertex_count) {
  prepare_draw(false);
  vkCmdDraw(commands_, vertex_count, 1, 0, 0);
}

void Pass::prepare_draw(bool mirrored) {
  if (std::exchange(mirrored_, mirrored) != mirrored) {
    vkCmdSetFrontFace(commands_,
                      mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
  }
  push_descriptors();
}

// A write reads only the one of its three lists that goes with its type.
void Pass::push_descriptors() {
  std::array<VkWriteDescriptorSet, binding_count> writes;
  std::uint32_t count = 0;
  for (const VkDescriptorSetLayoutBinding& wanted : pipeline_->bindings()) {
    if (!stale_[wanted.binding]) continue;
    writes.at(count++) = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                          .dstBinding = wanted.binding,
                          .descriptorCount = wanted.descriptorCount,
                          .descriptorType = wanted.descriptorType,
                          .pImageInfo = &textures_.at(wanted.binding),
                          .pBufferInfo = &uniforms_.at(wanted.binding),
                          .pTexelBufferView = &tables_.at(wanted.binding)};
  }
  stale_.reset();
  if (count == 0) return;
  vkCmdPushDescriptorSetKHR(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline_->layout(), 0,
                            count, writes.data());
}

}  // namespace daedal::gpu::vulkan
