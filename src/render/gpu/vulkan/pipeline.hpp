// Vulkan's form of a pipeline.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "render/gpu/device.hpp"
#include "render/gpu/vulkan/context.hpp"
#include "render/gpu/vulkan/shader_slots.hpp"

namespace daedal::gpu::vulkan {

// What a pass draws into, as far as a pipeline must know it.
struct AttachmentFormats {
  bool operator==(const AttachmentFormats&) const = default;

  std::array<VkFormat, std::tuple_size_v<decltype(PassDesc::colors)>> colors{};
  std::uint32_t color_count = 0;  // Up to the last that is there.
  VkFormat depth = VK_FORMAT_UNDEFINED;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
};

class VulkanPipeline final : public Pipeline {
 public:
  VulkanPipeline(Context& context, const PipelineDesc& desc);

  // Vulkan builds a pipeline for given attachments, so this builds one at their first meeting.
  [[nodiscard]] VkPipeline handle_for(const AttachmentFormats& formats) const;
  [[nodiscard]] VkPipelineLayout layout() const { return layout_.get(); }
  // Those that its layout has, in one set of push descriptors.
  [[nodiscard]] std::span<const VkDescriptorSetLayoutBinding> bindings() const { return bindings_; }

 private:
  struct Shader {
    Owned<VkShaderModule> module;
    ShaderInterface reads;
  };

  void create_layout();
  [[nodiscard]] Owned<VkPipeline> build(const AttachmentFormats& formats) const;

  Context& context_;
  Primitive primitive_;
  FixedState state_;
  Shader vertex_;
  Shader fragment_;
  std::vector<VkDescriptorSetLayoutBinding> bindings_;
  Owned<VkDescriptorSetLayout> set_layout_;
  Owned<VkPipelineLayout> layout_;
  mutable std::vector<std::pair<AttachmentFormats, Owned<VkPipeline>>> built_;
};

}  // namespace daedal::gpu::vulkan
