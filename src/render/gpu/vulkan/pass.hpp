// One pass while it is recorded: its attachments, and what is bound in it.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "render/gpu/vulkan/buffers.hpp"
#include "render/gpu/vulkan/images.hpp"
#include "render/gpu/vulkan/pipeline.hpp"

namespace daedal::gpu::vulkan {

// It begins when it is made and ends when it is destroyed. See `Device` for the functions.
class Pass {
 public:
  // Vulkan wants something behind all that a shader names. `zeros` stands in for attributes that a
  // mesh lacks, and for uniform blocks that are not bound since their values go unused.
  Pass(VkCommandBuffer commands, const PassDesc& desc, const BufferStorage& zeros);
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  ~Pass();

  void set_area(const Area& area, const std::optional<glm::vec4>& clear_color);
  void bind_pipeline(const VulkanPipeline& pipeline);
  void bind_indices(VkBuffer buffer, std::size_t offset, std::size_t index_size);
  void bind_vertices(VkBuffer buffer, std::size_t offset, const GeometryLayout& layout);
  void bind_uniforms(UniformSlot slot, VkBuffer buffer, ByteRange range);
  void bind_texture(SamplerSlot slot, const VulkanImage& image);
  void bind_table(SamplerSlot slot, VkBufferView table);
  void draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored,
                    std::uint32_t instances);
  void draw_generated(std::uint32_t vertex_count);

 private:
  struct Attached {
    const VulkanImage* canvas = nullptr;
    std::uint32_t layer = 0;
    Access drawing = access::none;
  };
  using Locations = std::array<VkDeviceSize, attribute_widths.size()>;

  VkRenderingAttachmentInfo attach(const Attached& attached, std::optional<VkClearValue> clear);
  void prepare_draw(bool mirrored);
  void push_descriptors();

  VkCommandBuffer commands_;
  VkBuffer zeros_;
  std::array<Attached, std::tuple_size_v<decltype(PassDesc::colors)> + 1> attached_{};
  std::size_t attached_count_ = 0;
  AttachmentFormats formats_;

  const VulkanPipeline* pipeline_ = nullptr;
  std::optional<bool> mirrored_;
  std::array<VkBuffer, attribute_widths.size()> vertex_buffers_{};
  Locations vertex_offsets_{};
  Locations vertex_strides_{};
  bool vertices_are_stale_ = false;

  // Each by its binding.
  std::array<VkDescriptorBufferInfo, binding_count> uniforms_{};
  std::array<VkBufferView, binding_count> tables_{};
  std::array<VkDescriptorImageInfo, binding_count - 1 + max_material_samplers> textures_{};
  std::bitset<binding_count> stale_;
};

}  // namespace daedal::gpu::vulkan
