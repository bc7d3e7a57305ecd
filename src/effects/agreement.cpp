// Small rewrites of SPIR-V.
#include "effects/agreement.hpp"

#include <algorithm>
#include <utility>

namespace daedal::effects {
namespace {

using Instructions = std::vector<Instruction>;

void insert_before_first(spv::Op opcode, const Instructions& added, Instructions& list) {
  list.insert(std::ranges::find(list, opcode, &Instruction::opcode), added.begin(), added.end());
}

class Settler {
 public:
  explicit Settler(Module& module) : module_(module) {}

  Instructions run() {
    for (Instruction instruction : module_.instructions()) {
      settle(instruction);
      settled_.push_back(std::move(instruction));
    }
    insert_before_first(spv::OpFunction, constants_, settled_);
    return std::move(settled_);
  }

 private:
  void settle(Instruction& instruction) {
    line_ = instruction.line;
    Words& operands = instruction.operands;
    switch (instruction.opcode) {
      case spv::OpExtInstImport:
        glsl_functions_ = instruction.result;
        break;
      case spv::OpExtInst:
        if (operands[1] == GLSLstd450Round) operands[1] = GLSLstd450RoundEven;
        break;
      case spv::OpSMod: {
        const Id quotient = emit(spv::OpSDiv, instruction.type, operands);
        operands[1] = emit(spv::OpIMul, instruction.type, {quotient, operands[1]});
        instruction.opcode = spv::OpISub;
        break;
      }
      case spv::OpShiftLeftLogical:
      case spv::OpShiftRightLogical:
      case spv::OpShiftRightArithmetic: {
        const Id type = module_.definition(operands[1]).type;
        operands[1] = emit(spv::OpBitwiseAnd, type, {operands[1], constant(type, 31)});
        break;
      }
      case spv::OpVectorExtractDynamic: {
        const Id type = module_.definition(operands[1]).type;
        const std::uint32_t length =
            module_.definition(module_.definition(operands[0]).type).operands[1];
        operands[1] = emit(spv::OpExtInst, type,
                           {glsl_functions_, GLSLstd450SClamp, operands[1], constant(type, 0),
                            constant(type, length - 1)});
        break;
      }
      default:
        break;
    }
  }

  Id emit(spv::Op opcode, Id type, const Words& operands) {
    settled_.push_back({opcode, type, module_.new_id(), operands, line_});
    return settled_.back().result;
  }

  // An integer, or a vector of equal ones.
  Id constant(Id type, std::uint32_t value) {
    const Instruction& shape = module_.definition(type);
    Instruction made{spv::OpConstant, type, module_.new_id(), {value}};
    if (shape.opcode == spv::OpTypeVector) {
      made.opcode = spv::OpConstantComposite;
      made.operands.assign(shape.operands[1], constant(shape.operands[0], value));
    }
    constants_.push_back(made);
    return made.result;
  }

  Module& module_;
  Instructions settled_;
  Instructions constants_;
  Id glsl_functions_ = 0;
  int line_ = 0;
};

bool holds_floats(const Module& module, Id type) {
  const Instruction& shape = module.definition(type);
  if (shape.opcode == spv::OpTypeVector || shape.opcode == spv::OpTypeMatrix) {
    return holds_floats(module, shape.operands[0]);
  }
  return shape.opcode == spv::OpTypeFloat;
}

bool is_float_operation(const Module& module, const Instruction& instruction) {
  // SPIR-V numbers its arithmetic in one run.
  const bool computes = instruction.opcode == spv::OpExtInst ||
                        (instruction.opcode >= spv::OpSNegate && instruction.opcode <= spv::OpDot);
  return computes && holds_floats(module, instruction.type);
}

}  // namespace

void settle_undefined_results(Module& module) { module.replace(Settler(module).run()); }

void pin_float_operations(Module& module) {
  Instructions pins;
  for (const Instruction& each : module.instructions()) {
    if (is_float_operation(module, each)) {
      pins.push_back({spv::OpDecorate, 0, 0, {each.result, spv::DecorationNoContraction}});
    }
  }
  Instructions pinned = module.instructions();
  insert_before_first(spv::OpDecorate, pins, pinned);
  module.replace(std::move(pinned));
}

void unpin_float_operations(Module& module) {
  Instructions unpinned = module.instructions();
  std::erase_if(unpinned, [](const Instruction& each) {
    return each.opcode == spv::OpDecorate && each.operands[1] == spv::DecorationNoContraction;
  });
  module.replace(std::move(unpinned));
}

}  // namespace daedal::effects
