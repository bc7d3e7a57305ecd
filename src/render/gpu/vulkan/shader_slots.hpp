// Which binding each slot has in SPIR-V. GLSL 3.30 cannot say that in the source.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "render/gpu/bindings.hpp"

namespace daedal::gpu::vulkan {

inline constexpr std::size_t binding_count = uniform_block_names.size() + sampler_names.size();

// Lavapipe 22 overruns an array and crashes if a stage's fourth uniform block feeds a branch. So
// every stage has the first four blocks, and the fourth is the frame's, which never does.
inline constexpr std::uint32_t ever_present_blocks = 4;

constexpr std::uint32_t binding_of(UniformSlot slot) {
  static_assert(static_cast<std::uint32_t>(UniformSlot::frame) == 0);
  const auto number = static_cast<std::uint32_t>(slot);
  if (number >= ever_present_blocks) return number;
  return slot == UniformSlot::frame ? ever_present_blocks - 1 : number - 1;
}

// A material's textures lie beyond the last binding, as the elements of its array.
constexpr std::uint32_t binding_of(SamplerSlot slot) {
  return static_cast<std::uint32_t>(uniform_block_names.size()) + static_cast<std::uint32_t>(slot);
}

struct ShaderInterface {
  // For each binding, how many descriptors the code can read: 0, 1 or an array's length.
  std::array<std::uint32_t, binding_count> descriptors{};
  bool has_inputs = false;  // Other than built-in ones.
};

// Gives every uniform block and sampler in glslang's output the binding that goes with its name.
ShaderInterface assign_bindings(std::span<std::uint32_t> code);

}  // namespace daedal::gpu::vulkan
