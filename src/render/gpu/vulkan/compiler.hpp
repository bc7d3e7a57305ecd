// Turning the renderer's GLSL into SPIR-V.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace daedal::gpu::vulkan {

enum class ShaderStage { vertex, fragment };

// Varyings get their locations in the order of their declarations. Bindings are yet to be assigned.
std::vector<std::uint32_t> compile_glsl(ShaderStage stage, const std::string& source);

}  // namespace daedal::gpu::vulkan
