// Reading and writing SPIR-V's words.
#include "effects/module.hpp"

#include <utility>

namespace daedal::effects {
namespace {

constexpr std::size_t header_words = 5;
constexpr std::size_t id_bound_word = 3;

Instruction read_instruction(std::span<const std::uint32_t> words) {
  Instruction instruction{static_cast<spv::Op>(words.front() & spv::OpCodeMask)};
  bool has_result = false;
  bool has_type = false;
  spv::HasResultAndType(instruction.opcode, &has_result, &has_type);
  auto next = words.begin() + 1;
  if (has_type) instruction.type = *next++;
  if (has_result) instruction.result = *next++;
  instruction.operands.assign(next, words.end());
  return instruction;
}

}  // namespace

Module::Module(std::span<const std::uint32_t> words)
    : header_(words.begin(), words.begin() + header_words), id_bound_(words[id_bound_word]) {
  std::vector<Instruction> instructions;
  int line = 0;
  for (words = words.subspan(header_words); !words.empty();) {
    const std::size_t length = words.front() >> spv::WordCountShift;
    Instruction& instruction = instructions.emplace_back(read_instruction(words.first(length)));
    if (instruction.opcode == spv::OpLine) line = static_cast<int>(instruction.operands[1]);
    instruction.line = line;
    words = words.subspan(length);
  }
  replace(std::move(instructions));
}

Words Module::words() const {
  Words words = header_;
  words[id_bound_word] = id_bound_;
  for (const Instruction& instruction : instructions_) {
    const std::size_t first = words.size();
    words.push_back(instruction.opcode);
    if (instruction.type != 0) words.push_back(instruction.type);
    if (instruction.result != 0) words.push_back(instruction.result);
    words.insert(words.end(), instruction.operands.begin(), instruction.operands.end());
    words[first] |= static_cast<std::uint32_t>(words.size() - first) << spv::WordCountShift;
  }
  return words;
}

void Module::replace(std::vector<Instruction> instructions) {
  instructions_ = std::move(instructions);
  positions_.assign(id_bound_, 0);
  for (std::size_t position = 0; position < instructions_.size(); ++position) {
    positions_[instructions_[position].result] = position;
  }
}

const Instruction& Module::definition(Id id) const { return instructions_[positions_.at(id)]; }

const Instruction& Module::pointee_type(const Instruction& pointer) const {
  return definition(definition(pointer.type).operands[1]);
}

std::optional<std::uint32_t> Module::decoration(Id id, spv::Decoration kind) const {
  for (const Instruction& each : instructions_) {
    if (each.opcode == spv::OpDecorate && each.operands[0] == id && each.operands[1] == kind) {
      return each.operands.back();
    }
  }
  return std::nullopt;
}

std::vector<Instruction> Module::variables(spv::StorageClass storage) const {
  std::vector<Instruction> found;
  for (const Instruction& each : instructions_) {
    if (each.opcode == spv::OpVariable && each.operands[0] == storage) found.push_back(each);
  }
  return found;
}

std::string Module::name_of(Id id) const {
  std::string name;
  for (const Instruction& each : instructions_) {
    if (each.opcode != spv::OpName || each.operands[0] != id) continue;
    for (std::uint32_t letters : std::span(each.operands).subspan(1)) {
      for (; letters != 0; letters >>= 8U) name += static_cast<char>(letters & 0xFFU);
    }
  }
  return name;
}

}  // namespace daedal::effects
