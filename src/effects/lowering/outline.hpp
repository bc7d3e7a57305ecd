// A module, sorted into its types, its global statements and its one function's blocks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "effects/module.hpp"

namespace daedal::effects::lowering {

// Every type is held as its scalars in a row, a matrix column by column. A sampler is its number.
struct Type {
  // Of an element, a column or a member; and the type that a pointer points to is its part 0.
  [[nodiscard]] const Type& part(std::uint32_t index) const {
    return *parts[is_struct ? index : 0];
  }
  [[nodiscard]] std::uint32_t first_scalar_of(std::uint32_t index) const;

  std::uint32_t scalar_count = 1;
  std::uint32_t length = 1;  // In parts.
  std::vector<const Type*> parts;
  bool is_struct = false;
  bool is_float = false;  // Of a scalar or a vector.
};

struct Statement {
  spv::Op opcode = spv::OpNop;
  const Type* type = nullptr;
  Id result = 0;  // 0 if it has none.
  std::span<const std::uint32_t> operands;
};

struct Block {
  Id label = 0;
  std::vector<Statement> phis;
  std::vector<Statement> body;
  Statement exit;
  Id merge = 0;            // Of the selection or loop that it heads, if any.
  Id continue_target = 0;  // Only if it heads a loop.
};

// The module must outlive it.
class Outline {
 public:
  explicit Outline(const Module& module);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;
  ~Outline() = default;

  [[nodiscard]] std::size_t id_count() const { return types_.size(); }
  // Constants and variables.
  [[nodiscard]] std::span<const Statement> globals() const { return globals_; }
  // A variable's location or binding.
  [[nodiscard]] std::uint32_t number_of(Id variable) const { return numbers_[variable]; }

  // Each comes after all that lead to it, but for a loop's way back. A loop is the run from its
  // header to before its merge block.
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  [[nodiscard]] std::size_t position_of(Id label) const { return numbers_[label]; }

 private:
  void add(const Instruction& instruction);
  void add_type(const Instruction& instruction);
  void sort_blocks();

  std::vector<Type> types_;             // By id.
  std::vector<std::uint32_t> numbers_;  // By id: as above, or a constant's bits.
  std::vector<Statement> globals_;
  std::vector<Block> blocks_;
};

// For all of an effect's variables together, and so for any one value.
inline constexpr std::uint32_t max_scalars = 1U << 16U;

}  // namespace daedal::effects::lowering
