// Reading and patching SPIR-V's declarations.
#include "render/gpu/vulkan/shader_slots.hpp"

#include <algorithm>
#include <spirv/unified1/spirv.hpp>
#include <string_view>
#include <vector>

#include "core/fail.hpp"

namespace daedal::gpu::vulkan {
namespace {

constexpr std::size_t id_bound_word = 3;
constexpr std::size_t header_words = 5;

// What a module says of one of its ids.
struct Declaration {
  std::string_view name;
  std::uint32_t type = 0;   // A variable's pointer type, or what a pointer type points to.
  std::uint32_t value = 1;  // A constant's, or an array type's length.
  std::uint32_t* binding = nullptr;
  bool has_location = false;
  bool is_input = false;
  bool is_read = false;
};

void note_instruction(spv::Op operation, std::span<std::uint32_t> operands,
                      std::vector<Declaration>& ids) {
  switch (operation) {
    case spv::OpName:
      ids.at(operands[0]).name = reinterpret_cast<const char*>(&operands[1]);
      break;
    case spv::OpDecorate:
      if (operands[1] == spv::DecorationBinding) ids.at(operands[0]).binding = &operands[2];
      if (operands[1] == spv::DecorationLocation) ids.at(operands[0]).has_location = true;
      break;
    case spv::OpConstant:
      ids.at(operands[1]).value = operands[2];
      break;
    case spv::OpTypeArray:
      ids.at(operands[0]).value = ids.at(operands[2]).value;
      break;
    case spv::OpTypePointer:
      ids.at(operands[0]).type = operands[2];
      break;
    case spv::OpVariable:
      ids.at(operands[1]).type = operands[0];
      ids.at(operands[1]).is_input = operands[2] == spv::StorageClassInput;
      break;
    case spv::OpLoad:
    case spv::OpAccessChain:
      ids.at(operands[2]).is_read = true;
      break;
    case spv::OpFunctionCall:
      for (const std::uint32_t argument : operands.subspan(3)) ids.at(argument).is_read = true;
      break;
    default:
      break;
  }
}

// A block goes by the name of its type, and a sampler by its own.
std::uint32_t binding_named(std::string_view type, std::string_view variable) {
  const auto block = std::ranges::find(uniform_block_names, type) - uniform_block_names.begin();
  if (block < std::ssize(uniform_block_names)) return binding_of(static_cast<UniformSlot>(block));
  const auto sampler = std::ranges::find(sampler_names, variable) - sampler_names.begin();
  if (sampler < std::ssize(sampler_names)) return binding_of(static_cast<SamplerSlot>(sampler));
  fail(ErrorKind::unavailable, "a shader's uniform {} has no slot", variable);
}

}  // namespace

ShaderInterface assign_bindings(std::span<std::uint32_t> code) {
  std::vector<Declaration> ids(code[id_bound_word]);
  for (std::span<std::uint32_t> rest = code.subspan(header_words); !rest.empty();) {
    const std::size_t words = rest.front() >> spv::WordCountShift;
    note_instruction(static_cast<spv::Op>(rest.front() & spv::OpCodeMask),
                     rest.subspan(1, words - 1), ids);
    rest = rest.subspan(words);
  }

  ShaderInterface found;
  for (const Declaration& variable : ids) {
    if (variable.is_input && variable.has_location) found.has_inputs = true;
    if (variable.binding == nullptr) continue;
    const Declaration& type = ids.at(ids.at(variable.type).type);
    *variable.binding = binding_named(type.name, variable.name);
    if (variable.is_read) found.descriptors.at(*variable.binding) = type.value;
  }
  return found;
}

}  // namespace daedal::gpu::vulkan
