// Arithmetic on ranges, for the operations that count loops. Any other can give anything.
#include "effects/ranges.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>

namespace daedal::effects {
namespace {

constexpr double boundless = std::numeric_limits<double>::infinity();
constexpr Range any_number{-boundless, boundless};

template <typename Integer>
constexpr Range any_integer{std::numeric_limits<Integer>::min(),
                            std::numeric_limits<Integer>::max()};

Range truth(bool can_be_false, bool can_be_true) {
  return {can_be_false ? 0.0 : 1.0, can_be_true ? 1.0 : 0.0};
}

Range negation(Range condition) { return {1 - condition.high, 1 - condition.low}; }
Range is_less(Range a, Range b) { return truth(a.high >= b.low, a.low < b.high); }
Range smaller(Range a, Range b) { return {std::min(a.low, b.low), std::min(a.high, b.high)}; }
Range larger(Range a, Range b) { return {std::max(a.low, b.low), std::max(a.high, b.high)}; }

Range is_equal(Range a, Range b) {
  return truth(!a.is_exact() || !b.is_exact() || a.low != b.low,
               a.low <= b.high && b.low <= a.high);
}

// For an operation whose extremes lie at its operands' extremes.
template <typename Operation>
Range at_corners(Range a, Range b, Operation operation) {
  const std::array<double, 4> corners{operation(a.low, b.low), operation(a.low, b.high),
                                      operation(a.high, b.low), operation(a.high, b.high)};
  if (std::ranges::any_of(corners, [](double x) { return std::isnan(x); })) return any_number;
  return {std::ranges::min(corners), std::ranges::max(corners)};
}

Range quotient(Range a, Range b) {
  return b.low > 0 || b.high < 0 ? at_corners(a, b, std::divides()) : any_number;
}

Range truncated(Range range) { return {std::trunc(range.low), std::trunc(range.high)}; }

Range shifted(Range value, Range count, int direction) {
  if (!count.is_exact()) return any_number;
  const int exponent = direction * static_cast<int>(count.low);
  return {std::floor(std::ldexp(value.low, exponent)),
          std::floor(std::ldexp(value.high, exponent))};
}

Range masked(Range a, Range b) {
  if (!a.is_exact() || !b.is_exact()) return b.low >= 0 ? Range{0, b.high} : any_number;
  const auto bits =
      static_cast<double>(static_cast<std::int64_t>(a.low) & static_cast<std::int64_t>(b.low));
  return {bits, bits};
}

std::optional<Range> comparison(spv::Op opcode, Range a, Range b) {
  // A float that is not known may be no number, which is in no order with any.
  const auto ordered = [&](Range result) {
    return a.is_exact() && b.is_exact() ? result : Range{0, result.high};
  };
  switch (opcode) {
    // clang-format off
    case spv::OpIEqual: return is_equal(a, b);
    case spv::OpINotEqual: return negation(is_equal(a, b));
    case spv::OpSLessThan: case spv::OpULessThan: return is_less(a, b);
    case spv::OpSGreaterThan: case spv::OpUGreaterThan: return is_less(b, a);
    case spv::OpSLessThanEqual: case spv::OpULessThanEqual: return negation(is_less(b, a));
    case spv::OpSGreaterThanEqual: case spv::OpUGreaterThanEqual: return negation(is_less(a, b));
    case spv::OpFOrdLessThan: return ordered(is_less(a, b));
    case spv::OpFOrdGreaterThan: return ordered(is_less(b, a));
    case spv::OpFOrdLessThanEqual: return ordered(negation(is_less(b, a)));
    case spv::OpFOrdGreaterThanEqual: return ordered(negation(is_less(a, b)));
    default: return std::nullopt;
      // clang-format on
  }
}

Range binary_operation(spv::Op opcode, Range a, Range b) {
  switch (opcode) {
    // clang-format off
    case spv::OpIAdd: case spv::OpFAdd: return at_corners(a, b, std::plus());
    case spv::OpISub: case spv::OpFSub: return at_corners(a, b, std::minus());
    case spv::OpIMul: case spv::OpFMul: return at_corners(a, b, std::multiplies());
    case spv::OpFDiv: return quotient(a, b);
    case spv::OpSDiv: case spv::OpUDiv: return truncated(quotient(a, b));
    case spv::OpShiftLeftLogical: return shifted(a, b, 1);
    case spv::OpShiftRightLogical: case spv::OpShiftRightArithmetic: return shifted(a, b, -1);
    case spv::OpBitwiseAnd: return masked(a, b);
    case spv::OpLogicalAnd: return smaller(a, b);
    case spv::OpLogicalOr: return larger(a, b);
    default: return comparison(opcode, a, b).value_or(any_number);
      // clang-format on
  }
}

template <typename Operand>
Range function_call(std::uint32_t function, Operand operand) {
  switch (function) {
    // clang-format off
    case GLSLstd450SMin: case GLSLstd450UMin: case GLSLstd450FMin:
      return smaller(operand(2), operand(3));
    case GLSLstd450SMax: case GLSLstd450UMax: case GLSLstd450FMax:
      return larger(operand(2), operand(3));
    case GLSLstd450SClamp: case GLSLstd450UClamp: case GLSLstd450FClamp:
      return smaller(larger(operand(2), operand(3)), operand(4));
    default: return any_number;
      // clang-format on
  }
}

Range constant_range(const Instruction& type, std::uint32_t bits) {
  double value = bits;
  if (type.opcode == spv::OpTypeFloat) {
    value = std::bit_cast<float>(bits);
  } else if (type.operands[1] != 0) {
    value = std::bit_cast<std::int32_t>(bits);
  }
  return std::isnan(value) ? any_number : Range{value, value};
}

double rounded(double value) {
  // g++ 12 vectorises a pair of such conversions, there and back, into none at all.
  const volatile auto narrow = static_cast<float>(value);
  return narrow;
}

// Before overflow and rounding.
Range ideal_range(const Instruction& instruction, const Instruction& type,
                  const std::vector<Range>& by_id) {
  // What is no id, such as a literal index, is only ever passed to operations that ignore it.
  const auto operand = [&](std::size_t index) {
    const Id id = instruction.operands[index];
    return id < by_id.size() ? by_id[id] : any_number;
  };
  switch (instruction.opcode) {
    // clang-format off
    case spv::OpConstant: return constant_range(type, instruction.operands[0]);
    case spv::OpConstantTrue: return {1, 1};
    case spv::OpConstantFalse: case spv::OpConstantNull: return {0, 0};
    case spv::OpConvertSToF: case spv::OpConvertUToF: return operand(0);
    // An integer from a float that may be no number could be any.
    case spv::OpConvertFToS: case spv::OpConvertFToU:
      return operand(0).is_exact() ? truncated(operand(0)) : any_number;
    case spv::OpSNegate: case spv::OpFNegate: return {-operand(0).high, -operand(0).low};
    case spv::OpLogicalNot: return negation(operand(0));
    case spv::OpSelect:
      return operand(operand(0).low == 1 ? 1 : 2).joined(operand(operand(0).high == 0 ? 2 : 1));
    case spv::OpExtInst: return function_call(instruction.operands[1], operand);
    default:
      if (instruction.operands.size() != 2) return any_number;
      return binary_operation(instruction.opcode, operand(0), operand(1));
      // clang-format on
  }
}

}  // namespace

Range whole_range(const Module& module, Id type) {
  const Instruction& shape = module.definition(type);
  if (shape.opcode == spv::OpTypeBool) return {0, 1};
  if (shape.opcode != spv::OpTypeInt) return any_number;
  return shape.operands[1] != 0 ? any_integer<std::int32_t> : any_integer<std::uint32_t>;
}

Range range_of(const Module& module, const Instruction& instruction,
               const std::vector<Range>& by_id) {
  const Instruction& type = module.definition(instruction.type);
  if (type.opcode != spv::OpTypeBool && type.opcode != spv::OpTypeInt &&
      type.opcode != spv::OpTypeFloat) {
    return any_number;
  }
  const Range range = ideal_range(instruction, type, by_id);
  if (type.opcode == spv::OpTypeFloat) return {rounded(range.low), rounded(range.high)};
  const Range whole = whole_range(module, instruction.type);
  return range.low >= whole.low && range.high <= whole.high ? range : whole;
}

}  // namespace daedal::effects
