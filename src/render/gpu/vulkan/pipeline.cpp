// Shaders, their layout and their fixed state.
#include "render/gpu/vulkan/pipeline.hpp"

#include "core/fail.hpp"
#include "effects/glslang.hpp"

namespace daedal::gpu::vulkan {
namespace {

// Vulkan has no default size for points.
std::string vertex_preamble(Primitive primitive) {
  return fmt::format(
      "#define gl_VertexID gl_VertexIndex\n"
      "#define gl_InstanceID gl_InstanceIndex\n"
      "vec4 device_position(vec4 clip) {{ {} return clip; }}\n",
      primitive == Primitive::point ? "gl_PointSize = 1.0;" : "");
}

using effects::GlslKind;

// Where uniforms alone decide a branch, lavapipe 22 compiles the shader again for every draw, with
// their values built in. A zero that it cannot foresee prevents that.
std::string common_preamble(GlslKind stage, const DeviceInfo& device) {
  const char* unforeseen =
      stage == GlslKind::vulkan_vertex ? "gl_InstanceIndex" : "int(gl_FragCoord.x < 0.0)";
  return std::string("#version 330 core\n#define DEVICE_ZERO ") +
         (device.is_software ? unforeseen : "0") + "\n";
}

std::vector<std::uint32_t> compile_stage(GlslKind stage, const std::string& source,
                                         const DeviceInfo& device) {
  try {
    return effects::compile_glsl(stage, common_preamble(stage, device) + source);
  } catch (const effects::GlslError& error) {
    fail(ErrorKind::unavailable, "glslang rejects a shader: {}", error.what());
  }
}

VkDescriptorType descriptor_type(std::uint32_t binding) {
  if (binding < uniform_block_names.size()) return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  const bool is_table = binding == binding_of(SamplerSlot::tile_table) ||
                        binding == binding_of(SamplerSlot::mesh_table) ||
                        binding == binding_of(SamplerSlot::pose_table) ||
                        binding == binding_of(SamplerSlot::overlay_table);
  return is_table ? VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER
                  : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
}

// Each attribute has a binding of its own, whose stride comes with the geometry.
struct VertexInput {
  VertexInput() {
    constexpr std::array by_width{VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT,
                                  VK_FORMAT_R32G32B32_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT};
    for (std::uint32_t location = 0; location < attribute_widths.size(); ++location) {
      bindings.at(location) = {.binding = location};
      attributes.at(location) = {location, location,
                                 by_width.at(attribute_widths.at(location) - 1)};
    }
  }

  [[nodiscard]] VkPipelineVertexInputStateCreateInfo state(bool is_used) const {
    const std::uint32_t count = is_used ? count_of(attributes) : 0;
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
            .vertexBindingDescriptionCount = count,
            .pVertexBindingDescriptions = bindings.data(),
            .vertexAttributeDescriptionCount = count,
            .pVertexAttributeDescriptions = attributes.data()};
  }

  std::array<VkVertexInputBindingDescription, attribute_widths.size()> bindings{};
  std::array<VkVertexInputAttributeDescription, attribute_widths.size()> attributes{};
};

VkPipelineShaderStageCreateInfo stage_state(VkShaderStageFlagBits stage, VkShaderModule shader) {
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = stage,
          .module = shader,
          .pName = "main"};
}

VkPipelineInputAssemblyStateCreateInfo assembly_state(Primitive primitive) {
  constexpr std::array by_corners{VK_PRIMITIVE_TOPOLOGY_POINT_LIST, VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
                                  VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
          .topology = by_corners.at(static_cast<std::size_t>(primitive) - 1)};
}

VkPipelineRasterizationStateCreateInfo raster_state(const FixedState& state,
                                                    bool draws_bresenham_lines) {
  static constexpr VkPipelineRasterizationLineStateCreateInfoEXT bresenham{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_LINE_STATE_CREATE_INFO_EXT,
      .lineRasterizationMode = VK_LINE_RASTERIZATION_MODE_BRESENHAM_EXT};
  // In the order of `Cull`.
  constexpr std::array<VkCullModeFlags, 3> culled{VK_CULL_MODE_BACK_BIT, VK_CULL_MODE_FRONT_BIT,
                                                  VK_CULL_MODE_NONE};
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
          .pNext = draws_bresenham_lines ? &bresenham : nullptr,
          .cullMode = culled.at(static_cast<std::size_t>(state.cull)),
          .depthBiasEnable = state.is_occluder,
          .depthBiasConstantFactor = -occluder_offset_steps,
          .depthBiasSlopeFactor = -occluder_offset_pixels,
          .lineWidth = 1};
}

VkPipelineDepthStencilStateCreateInfo depth_state(const FixedState& state, bool has_depth) {
  // In the order of `DepthCompare`. The nearer depth is the greater.
  constexpr std::array comparisons{VK_COMPARE_OP_GREATER, VK_COMPARE_OP_GREATER_OR_EQUAL,
                                   VK_COMPARE_OP_LESS, VK_COMPARE_OP_LESS_OR_EQUAL,
                                   VK_COMPARE_OP_ALWAYS};
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
          .depthTestEnable = has_depth,
          .depthWriteEnable = state.writes_depth,
          .depthCompareOp = comparisons.at(static_cast<std::size_t>(state.depth_compare))};
}

VkPipelineColorBlendAttachmentState blend_state(const FixedState& state) {
  constexpr VkColorComponentFlags all_channels = 0xF;
  const bool multiplies = state.blend == Blend::multiply;
  const VkBlendFactor kept =
      state.blend == Blend::add ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
  return {.blendEnable = state.blend != Blend::none,
          .srcColorBlendFactor = multiplies ? VK_BLEND_FACTOR_DST_COLOR : VK_BLEND_FACTOR_ONE,
          .dstColorBlendFactor = kept,
          .srcAlphaBlendFactor = multiplies ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE,
          .dstAlphaBlendFactor = multiplies ? VK_BLEND_FACTOR_ONE : kept,
          .colorWriteMask = state.is_occluder ? 0 : all_channels};
}

VkPipelineDynamicStateCreateInfo dynamic_state(bool has_vertex_input) {
  static constexpr std::array states{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR,
                                     VK_DYNAMIC_STATE_FRONT_FACE,
                                     VK_DYNAMIC_STATE_VERTEX_INPUT_BINDING_STRIDE};
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
          .dynamicStateCount = count_of(states) - (has_vertex_input ? 0 : 1),
          .pDynamicStates = states.data()};
}

}  // namespace

VulkanPipeline::VulkanPipeline(Context& context, const PipelineDesc& desc)
    : context_(context), primitive_(desc.primitive), state_(desc.state) {
  const auto make_shader = [&](GlslKind stage, const std::string& source) {
    std::vector<std::uint32_t> code = compile_stage(stage, source, context.adapter().info);
    const ShaderInterface reads = assign_bindings(code);
    const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = std::span(code).size_bytes(),
                                        .pCode = code.data()};
    return Shader{context.create(vkCreateShaderModule, info, "make a shader"), reads};
  };
  vertex_ = make_shader(GlslKind::vulkan_vertex, vertex_preamble(primitive_) + desc.vertex_source);
  fragment_ = make_shader(GlslKind::vulkan_fragment, desc.fragment_source);
  create_layout();
}

void VulkanPipeline::create_layout() {
  for (std::uint32_t binding = 0; binding < binding_count; ++binding) {
    const std::uint32_t least = binding < ever_present_blocks ? 1 : 0;
    const std::uint32_t in_vertex = std::max(vertex_.reads.descriptors.at(binding), least);
    const std::uint32_t in_fragment = std::max(fragment_.reads.descriptors.at(binding), least);
    VkShaderStageFlags stages = 0;
    if (in_vertex > 0) stages |= VK_SHADER_STAGE_VERTEX_BIT;
    if (in_fragment > 0) stages |= VK_SHADER_STAGE_FRAGMENT_BIT;
    if (stages == 0) continue;
    bindings_.push_back(
        {binding, descriptor_type(binding), std::max(in_vertex, in_fragment), stages});
  }
  const VkDescriptorSetLayoutCreateInfo set{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
      .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
      .bindingCount = count_of(bindings_),
      .pBindings = bindings_.data()};
  set_layout_ = context_.create(vkCreateDescriptorSetLayout, set, "make a pipeline");
  const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = 1,
                                          .pSetLayouts = &set_layout_.get()};
  layout_ = context_.create(vkCreatePipelineLayout, layout, "make a pipeline");
}

VkPipeline VulkanPipeline::handle_for(const AttachmentFormats& formats) const {
  for (const auto& [its_formats, pipeline] : built_) {
    if (its_formats == formats) return pipeline.get();
  }
  return built_.emplace_back(formats, build(formats)).second.get();
}

Owned<VkPipeline> VulkanPipeline::build(const AttachmentFormats& formats) const {
  const VkPipelineRenderingCreateInfo rendering{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = formats.color_count,
      .pColorAttachmentFormats = formats.colors.data(),
      .depthAttachmentFormat = formats.depth};
  const std::array stages{stage_state(VK_SHADER_STAGE_VERTEX_BIT, vertex_.module.get()),
                          stage_state(VK_SHADER_STAGE_FRAGMENT_BIT, fragment_.module.get())};
  const VertexInput attributes;
  const auto input = attributes.state(vertex_.reads.has_inputs);
  const auto assembly = assembly_state(primitive_);
  const VkPipelineViewportStateCreateInfo viewport{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .scissorCount = 1};
  // As in OpenGL, lines are Bresenham's with one sample and rectangles with more.
  const auto raster = raster_state(state_, primitive_ == Primitive::line &&
                                               formats.samples == VK_SAMPLE_COUNT_1_BIT &&
                                               context_.adapter().has_bresenham_lines);
  const VkPipelineMultisampleStateCreateInfo multisample{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = formats.samples};
  const auto depth = depth_state(state_, formats.depth != VK_FORMAT_UNDEFINED);
  const std::vector blends(formats.color_count, blend_state(state_));
  const VkPipelineColorBlendStateCreateInfo blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = count_of(blends),
      .pAttachments = blends.data()};
  const auto dynamic = dynamic_state(vertex_.reads.has_inputs);
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &rendering,
                                          .stageCount = count_of(stages),
                                          .pStages = stages.data(),
                                          .pVertexInputState = &input,
                                          .pInputAssemblyState = &assembly,
                                          .pViewportState = &viewport,
                                          .pRasterizationState = &raster,
                                          .pMultisampleState = &multisample,
                                          .pDepthStencilState = &depth,
                                          .pColorBlendState = &blend,
                                          .pDynamicState = &dynamic,
                                          .layout = layout_.get()};
  VkPipeline pipeline = VK_NULL_HANDLE;
  check(vkCreateGraphicsPipelines(context_.device(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
        "make a pipeline");
  return {context_.queue(), pipeline};
}

}  // namespace daedal::gpu::vulkan
