#include "effects/lowering/outline.hpp"

#include <algorithm>
#include <utility>

#include "effects/refusal.hpp"

namespace daedal::effects::lowering {
namespace {

// Those that must come after the block, the latest first.
std::vector<Id> followers_of(const Block& block) {
  std::vector<Id> labels;
  if (block.merge != 0) labels.push_back(block.merge);
  if (block.continue_target != 0) labels.push_back(block.continue_target);
  const auto operands = block.exit.operands;
  if (block.exit.opcode == spv::OpBranch) {
    labels.push_back(operands[0]);
  } else if (block.exit.opcode == spv::OpBranchConditional) {
    labels.insert(labels.end(), {operands[2], operands[1]});
  } else if (block.exit.opcode == spv::OpSwitch) {
    for (std::size_t k = 1; k < operands.size(); k += 2) labels.push_back(operands[k]);
  }
  return labels;
}

}  // namespace

std::uint32_t Type::first_scalar_of(std::uint32_t index) const {
  if (!is_struct) return index * parts[0]->scalar_count;
  std::uint32_t first = 0;
  for (std::uint32_t member = 0; member < index; ++member) first += parts[member]->scalar_count;
  return first;
}

Outline::Outline(const Module& module) : types_(module.id_bound()), numbers_(module.id_bound()) {
  for (const Instruction& instruction : module.instructions()) add(instruction);
  sort_blocks();
}

void Outline::add(const Instruction& instruction) {
  const auto& [opcode, type, result, operands, line] = instruction;
  if (opcode >= spv::OpTypeVoid && opcode <= spv::OpTypeFunction) return add_type(instruction);
  const Statement statement{opcode, &types_[type], result, operands};
  switch (opcode) {
    case spv::OpDecorate:
      if (operands[1] == spv::DecorationLocation || operands[1] == spv::DecorationBinding) {
        numbers_[operands[0]] = operands[2];
      }
      return;
    case spv::OpLabel:
      numbers_[result] = static_cast<std::uint32_t>(blocks_.size());
      blocks_.emplace_back().label = result;
      return;
    case spv::OpLoopMerge:
      blocks_.back().continue_target = operands[1];
      [[fallthrough]];
    case spv::OpSelectionMerge:
      blocks_.back().merge = operands[0];
      return;
    case spv::OpBranch:
    case spv::OpBranchConditional:
    case spv::OpSwitch:
    case spv::OpReturn:
    case spv::OpUnreachable:
      blocks_.back().exit = statement;
      return;
    case spv::OpPhi:
      return blocks_.back().phis.push_back(statement);
    case spv::OpStore:
      return blocks_.back().body.push_back(statement);
    default:
      if (type == 0 || opcode == spv::OpFunction) return;
      if (opcode == spv::OpConstant) numbers_[result] = operands[0];
      // The function runs only once, so its variables are as good as global.
      const bool is_global = blocks_.empty() || opcode == spv::OpVariable;
      (is_global ? globals_ : blocks_.back().body).push_back(statement);
  }
}

void Outline::add_type(const Instruction& instruction) {
  const auto& [opcode, no_type, result, operands, line] = instruction;
  Type& type = types_[result];
  std::uint64_t scalars = 1;
  if (opcode == spv::OpTypeFloat) {
    type.is_float = true;
  } else if (opcode == spv::OpTypePointer) {
    type.parts = {&types_[operands[1]]};
  } else if (opcode == spv::OpTypeStruct) {
    type.is_struct = true;
    scalars = 0;
    for (const Id member : operands) {
      scalars += type.parts.emplace_back(&types_[member])->scalar_count;
    }
    type.length = static_cast<std::uint32_t>(type.parts.size());
  } else if (opcode == spv::OpTypeVector || opcode == spv::OpTypeMatrix ||
             opcode == spv::OpTypeArray) {
    type.parts = {&types_[operands[0]]};
    type.length = opcode == spv::OpTypeArray ? numbers_[operands[1]] : operands[1];
    type.is_float = type.part(0).is_float;
    scalars = std::uint64_t{type.length} * type.part(0).scalar_count;
  }
  if (scalars > max_scalars) refuse(0, "a type has over {} numbers", max_scalars);
  type.scalar_count = static_cast<std::uint32_t>(scalars);
}

// The reverse of the order in which a depth-first search leaves them.
void Outline::sort_blocks() {
  struct Visit {
    std::size_t block;
    std::vector<Id> followers;
    std::size_t next = 0;
  };
  std::vector<Block> sorted;
  std::vector<bool> seen(blocks_.size());
  std::vector<Visit> visits{{0, followers_of(blocks_[0])}};
  while (!visits.empty()) {
    Visit& visit = visits.back();
    if (visit.next == visit.followers.size()) {
      sorted.push_back(std::move(blocks_[visit.block]));
      visits.pop_back();
    } else if (const std::size_t block = position_of(visit.followers[visit.next++]); !seen[block]) {
      seen[block] = true;
      visits.push_back({block, followers_of(blocks_[block])});
    }
  }
  std::ranges::reverse(sorted);
  blocks_ = std::move(sorted);
  for (std::uint32_t block = 0; block < blocks_.size(); ++block) {
    numbers_[blocks_[block].label] = block;
  }
}

}  // namespace daedal::effects::lowering
