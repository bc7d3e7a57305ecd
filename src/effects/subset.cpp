// The list of instructions, and the limits on variables and calls.
#include "effects/subset.hpp"

#include <algorithm>
#include <map>

#include "effects/limits.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects {
namespace {

// These are gone by the time that a back end gets a shader.
constexpr std::array passing_opcodes{
    spv::OpSource,       spv::OpSourceExtension,   spv::OpString,     spv::OpName,
    spv::OpMemberName,   spv::OpModuleProcessed,   spv::OpLine,       spv::OpNoLine,
    spv::OpFunctionCall, spv::OpFunctionParameter, spv::OpReturnValue};

bool is_allowed(const Instruction& instruction) {
  const auto holds = [](const auto& list, std::uint32_t item) {
    return std::ranges::any_of(list, [&](std::uint32_t each) { return each == item; });
  };
  if (instruction.opcode == spv::OpExtInst)
    return holds(allowed_functions, instruction.operands[1]);
  return holds(allowed_opcodes, instruction.opcode) || holds(passing_opcodes, instruction.opcode);
}

// Stops counting just beyond the limit.
std::size_t scalar_count(const Module& module, const Instruction& type) {
  const auto scalars_in = [&](Id part) { return scalar_count(module, module.definition(part)); };
  std::size_t count = 1;
  if (type.opcode == spv::OpTypeVector || type.opcode == spv::OpTypeMatrix) {
    count = scalars_in(type.operands[0]) * type.operands[1];
  } else if (type.opcode == spv::OpTypeArray) {
    count = scalars_in(type.operands[0]) * module.definition(type.operands[1]).operands[0];
  } else if (type.opcode == spv::OpTypeStruct) {
    count = 0;
    for (const Id member : type.operands) count += scalars_in(member);
  }
  return std::min(count, max_variable_scalars + 1);
}

class InlinedSizes {
 public:
  explicit InlinedSizes(const Module& module) : module_(module) {}

  std::size_t of(Id function, std::size_t depth) {
    if (sizes_.contains(function)) return sizes_.at(function);
    std::size_t size = 0;
    for (const Instruction* each = &module_.definition(function);
         each->opcode != spv::OpFunctionEnd; ++each) {
      if (each->opcode == spv::OpFunctionCall) {
        if (depth > max_call_depth)
          refuse(each->line, "calls go more than {} deep", max_call_depth);
        size += of(each->operands[0], depth + 1);
      }
      size += weight_of(*each);
      if (size > max_inlined_size) {
        refuse(each->line, "with every call written out, the effect has more than {} instructions",
               max_inlined_size);
      }
    }
    return sizes_[function] = size;
  }

 private:
  // The optimiser splits a copy of an array or struct into its parts.
  [[nodiscard]] std::size_t weight_of(const Instruction& instruction) const {
    if (instruction.opcode == spv::OpLine) return 0;
    if (instruction.opcode != spv::OpLoad && instruction.opcode != spv::OpStore) return 1;
    const Instruction& type = module_.pointee_type(module_.definition(instruction.operands[0]));
    return (scalar_count(module_, type) + 3) / 4;
  }

  const Module& module_;
  std::map<Id, std::size_t> sizes_;
};

}  // namespace

void check_instructions(const Module& module) {
  for (const Instruction& instruction : module.instructions()) {
    if (!is_allowed(instruction)) {
      refuse(instruction.line, "this operation is not in the effect language (SPIR-V opcode {})",
             static_cast<unsigned>(instruction.opcode));
    }
    if (instruction.opcode == spv::OpImageSampleImplicitLod && instruction.operands.size() > 2) {
      refuse(instruction.line, "a bias is not in the effect language: use textureLod");
    }
  }
}

// Declarations have no lines, so a variable is refused where it is first used.
void check_variable_sizes(const Module& module) {
  for (const Instruction& each : module.instructions()) {
    if (!accesses_memory(each)) continue;
    const Instruction& pointer = module.definition(each.operands[0]);
    if (scalar_count(module, module.pointee_type(pointer)) > max_variable_scalars) {
      refuse(each.line, "an array or struct holds at most {} numbers", max_variable_scalars);
    }
  }
}

void check_inlined_size(const Module& module) {
  for (const Instruction& each : module.instructions()) {
    if (each.opcode == spv::OpEntryPoint) InlinedSizes(module).of(each.operands[1], 0);
  }
}

}  // namespace daedal::effects
