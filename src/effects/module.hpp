// SPIR-V as a list of instructions that is easy to read and to edit.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "effects/instructions.hpp"

namespace daedal::effects {

using Id = std::uint32_t;  // 0 is none.
using Words = std::vector<std::uint32_t>;

struct Instruction {
  spv::Op opcode = spv::OpNop;
  Id type = 0;
  Id result = 0;
  Words operands{};
  int line = 0;  // From the last `OpLine` before it.
};

// Then its first operand is a pointer.
inline bool accesses_memory(const Instruction& instruction) {
  return instruction.opcode == spv::OpLoad || instruction.opcode == spv::OpStore ||
         instruction.opcode == spv::OpAccessChain;
}

class Module {
 public:
  // The words must be valid SPIR-V.
  explicit Module(std::span<const std::uint32_t> words);
  [[nodiscard]] Words words() const;

  [[nodiscard]] const std::vector<Instruction>& instructions() const { return instructions_; }
  // Edits are made to a copy of the list, which then takes its place.
  void replace(std::vector<Instruction> instructions);
  Id new_id() { return id_bound_++; }
  [[nodiscard]] Id id_bound() const { return id_bound_; }

  [[nodiscard]] const Instruction& definition(Id id) const;
  // What a pointer such as a variable points to.
  [[nodiscard]] const Instruction& pointee_type(const Instruction& pointer) const;
  [[nodiscard]] std::optional<std::uint32_t> decoration(Id id, spv::Decoration kind) const;
  // The variables of a storage class.
  [[nodiscard]] std::vector<Instruction> variables(spv::StorageClass storage) const;
  // Empty if it has none.
  [[nodiscard]] std::string name_of(Id id) const;

 private:
  Words header_;
  Id id_bound_;
  std::vector<Instruction> instructions_;
  std::vector<std::size_t> positions_;  // By id.
};

}  // namespace daedal::effects
