#include "effects/lowering/formulas.hpp"

#include <algorithm>
#include <limits>

#include "effects/refusal.hpp"

namespace daedal::effects::lowering {
namespace {

std::optional<Value> float_operation(spv::Op opcode, Value a, Value b) {
  // clang-format off
  switch (opcode) {
    case spv::OpFNegate: return -a;
    case spv::OpFAdd: return a + b;
    case spv::OpFSub: return a - b;
    case spv::OpFMul:
    case spv::OpVectorTimesScalar:
    case spv::OpMatrixTimesScalar: return a * b;
    case spv::OpFDiv: return a / b;
    case spv::OpFMod: return a - b * apply(Op::floor, a / b);
    case spv::OpConvertFToS: return apply(Op::float_to_int, a);
    case spv::OpConvertFToU: return apply(Op::float_to_uint, a);
    case spv::OpFOrdEqual: return apply(Op::equal, a, b);
    case spv::OpFUnordNotEqual: return negation(apply(Op::equal, a, b));
    case spv::OpFOrdLessThan: return less(a, b);
    case spv::OpFOrdGreaterThan: return less(b, a);
    case spv::OpFOrdLessThanEqual: return apply(Op::less_or_equal, a, b);
    case spv::OpFOrdGreaterThanEqual: return apply(Op::less_or_equal, b, a);
    default: return std::nullopt;
  }
  // clang-format on
}

std::optional<Value> integer_operation(spv::Op opcode, Value a, Value b) {
  // clang-format off
  switch (opcode) {
    case spv::OpSNegate: return apply(Op::int_subtract, a.graph->bits(0), a);
    case spv::OpIAdd: return apply(Op::int_add, a, b);
    case spv::OpISub: return apply(Op::int_subtract, a, b);
    case spv::OpIMul: return apply(Op::int_multiply, a, b);
    case spv::OpSDiv: return apply(Op::int_divide, a, b);
    case spv::OpUDiv: return apply(Op::uint_divide, a, b);
    case spv::OpUMod:
      return apply(Op::int_subtract, a, apply(Op::int_multiply, apply(Op::uint_divide, a, b), b));
    case spv::OpShiftLeftLogical: return apply(Op::shift_left, a, b);
    case spv::OpShiftRightLogical: return apply(Op::uint_shift_right, a, b);
    case spv::OpShiftRightArithmetic: return apply(Op::int_shift_right, a, b);
    case spv::OpConvertSToF: return apply(Op::int_to_float, a);
    case spv::OpConvertUToF: return apply(Op::uint_to_float, a);
    case spv::OpSLessThan: return apply(Op::int_less, a, b);
    case spv::OpSGreaterThan: return apply(Op::int_less, b, a);
    case spv::OpSLessThanEqual: return negation(apply(Op::int_less, b, a));
    case spv::OpSGreaterThanEqual: return negation(apply(Op::int_less, a, b));
    case spv::OpULessThan: return uint_less(a, b);
    case spv::OpUGreaterThan: return uint_less(b, a);
    case spv::OpULessThanEqual: return negation(uint_less(b, a));
    case spv::OpUGreaterThanEqual: return negation(uint_less(a, b));
    default: return std::nullopt;
  }
  // clang-format on
}

// Integers and booleans alike.
std::optional<Value> bit_operation(spv::Op opcode, Value a, Value b, Value c) {
  // clang-format off
  switch (opcode) {
    case spv::OpNot:
    case spv::OpLogicalNot: return negation(a);
    case spv::OpBitwiseAnd:
    case spv::OpLogicalAnd: return apply(Op::bit_and, a, b);
    case spv::OpBitwiseOr:
    case spv::OpLogicalOr: return apply(Op::bit_or, a, b);
    case spv::OpBitwiseXor:
    case spv::OpLogicalNotEqual: return apply(Op::bit_xor, a, b);
    case spv::OpIEqual:
    case spv::OpLogicalEqual: return apply(Op::int_equal, a, b);
    case spv::OpINotEqual: return negation(apply(Op::int_equal, a, b));
    case spv::OpSelect: return select(a, b, c);
    case spv::OpCopyObject: return a;
    default: return std::nullopt;
  }
  // clang-format on
}

Value scalar_operation(spv::Op opcode, Value a, Value b, Value c) {
  if (const auto result = float_operation(opcode, a, b)) return *result;
  if (const auto result = integer_operation(opcode, a, b)) return *result;
  if (const auto result = bit_operation(opcode, a, b, c)) return *result;
  refuse(0, "the effect needs SPIR-V's operation {}", static_cast<unsigned>(opcode));
}

Scalars transposed(const Scalars& matrix, std::size_t columns) {
  const std::size_t rows = matrix.size() / columns;
  Scalars result;
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    result.push_back(matrix[k % columns * rows + k / columns]);
  }
  return result;
}

// `left` has `inner` columns, and `right` as many rows.
Scalars matrix_product(const Scalars& left, const Scalars& right, std::size_t inner) {
  const std::size_t rows = left.size() / inner;
  Scalars result;
  for (std::size_t column = 0; column < right.size(); column += inner) {
    for (std::size_t row = 0; row < rows; ++row) {
      Value sum = left[row] * right[column];
      for (std::size_t k = 1; k < inner; ++k) sum = sum + left[k * rows + row] * right[column + k];
      result.push_back(sum);
    }
  }
  return result;
}

Value combined(Op op, const Scalars& scalars) {
  Value result = scalars[0];
  for (std::size_t k = 1; k < scalars.size(); ++k) result = apply(op, result, scalars[k]);
  return result;
}

std::ptrdiff_t first_scalar_at(const Type* type, std::span<const std::uint32_t> indices) {
  std::ptrdiff_t first = 0;
  for (const std::uint32_t index : indices) {
    first += type->first_scalar_of(index);
    type = &type->part(index);
  }
  return first;
}

// Those that have literal numbers among their operands, or none but ids of parts.
std::optional<Scalars> arrange(const Statement& statement, std::span<const Item> items,
                               Graph& graph) {
  const auto operands = statement.operands;
  Scalars result;
  const auto append = [&](Id id) {
    result.insert(result.end(), items[id].scalars.begin(), items[id].scalars.end());
  };
  switch (statement.opcode) {
    case spv::OpConstant:
      return Scalars{graph.bits(operands[0])};
    case spv::OpConstantTrue:
      return Scalars{graph.boolean(true)};
    case spv::OpConstantFalse:
    case spv::OpConstantNull:
    case spv::OpUndef:
      return Scalars(statement.type->scalar_count, graph.bits(0));
    case spv::OpConstantComposite:
    case spv::OpCompositeConstruct:
      std::ranges::for_each(operands, append);
      return result;
    case spv::OpCompositeExtract: {
      const Item& whole = items[operands[0]];
      const auto first = whole.scalars.begin() + first_scalar_at(whole.type, operands.subspan(1));
      return Scalars(first, first + statement.type->scalar_count);
    }
    case spv::OpCompositeInsert:
      append(operands[1]);
      std::ranges::copy(items[operands[0]].scalars,
                        result.begin() + first_scalar_at(statement.type, operands.subspan(2)));
      return result;
    case spv::OpVectorShuffle: {
      std::ranges::for_each(operands.first(2), append);
      Scalars shuffled;
      for (const std::uint32_t k : operands.subspan(2)) {
        shuffled.push_back(k < result.size() ? result[k] : graph.bits(0));
      }
      return shuffled;
    }
    default:
      return std::nullopt;
  }
}

// The slopes of its coordinates are added later.
Scalars sample(const Statement& statement, std::span<const Item> items, Graph& graph) {
  const auto operands = statement.operands;
  const auto texture = graph.constant_bits(items[operands[0]].scalars[0]);
  if (!texture) refuse(0, "the effect chooses between textures as it runs");
  Scalars places = items[operands[1]].scalars;
  places.resize(2);
  if (statement.opcode == spv::OpImageSampleExplicitLod) {
    places.push_back(items[operands[3]].scalars[0]);
  }
  return graph.read(*texture, places);
}

}  // namespace

Scalars evaluate(const Statement& statement, std::span<const Item> items, Graph& graph) {
  const spv::Op opcode = statement.opcode;
  if (auto arranged = arrange(statement, items, graph)) return *std::move(arranged);
  if (opcode == spv::OpImageSampleImplicitLod || opcode == spv::OpImageSampleExplicitLod) {
    return sample(statement, items, graph);
  }

  const auto ids = statement.operands.subspan(opcode == spv::OpExtInst ? 2 : 0);
  std::vector<Scalars> arguments;
  for (const Id id : ids) arguments.push_back(items[id].scalars);
  const Type& first_type = *items[ids[0]].type;
  switch (opcode) {
    case spv::OpExtInst:
      return call_built_in(statement.operands[1], arguments);
    case spv::OpDot:
    case spv::OpVectorTimesMatrix:
    case spv::OpMatrixTimesVector:
    case spv::OpMatrixTimesMatrix:
      return matrix_product(arguments[0], arguments[1], first_type.length);
    case spv::OpOuterProduct:
      return matrix_product(arguments[0], arguments[1], 1);
    case spv::OpTranspose:
      return transposed(arguments[0], first_type.length);
    case spv::OpAny:
      return {combined(Op::bit_or, arguments[0])};
    case spv::OpAll:
      return {combined(Op::bit_and, arguments[0])};
    case spv::OpVectorExtractDynamic:
      return {pick(arguments[1][0], arguments[0])};
    case spv::OpBitcast:
      if (!first_type.is_float) return arguments[0];
      for (Value& scalar : arguments[0]) scalar = apply(Op::float_bits, scalar);
      return arguments[0];
    default:
      return for_each_component(
          arguments, [=](Value a, Value b, Value c) { return scalar_operation(opcode, a, b, c); });
  }
}

Value dot(const Scalars& a, const Scalars& b) { return matrix_product(a, b, a.size())[0]; }

Scalars scaled(Scalars vector, Value factor) {
  for (Value& component : vector) component = component * factor;
  return vector;
}

Scalars normalized(const Scalars& vector) {
  const Value square = at_least(dot(vector, vector), std::numeric_limits<float>::min());
  return scaled(vector, 1 / apply(Op::square_root, square));
}

Value uint_less(Value a, Value b) {
  const Value sign = a.graph->bits(1U << 31U);
  const Value left = apply(Op::bit_xor, a, sign);
  return apply(Op::int_less, left, apply(Op::bit_xor, b, sign));
}

Value pick(Value index, const Scalars& choices) {
  Scalars operands{index};
  operands.insert(operands.end(), choices.begin(), choices.end());
  return index.graph->add(Op::pick, operands);
}

}  // namespace daedal::effects::lowering
