// GLSL's built-in functions. Whatever is made of simpler operations here gets its slopes for free.
#include <spirv/unified1/GLSL.std.450.h>

#include <numbers>

#include "effects/lowering/formulas.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects::lowering {
namespace {

constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

Value root(Value x) { return apply(Op::square_root, x); }
Value exponential(Value x) { return apply(Op::exp2, x * std::numbers::log2e_v<float>); }
Value ceiling(Value x) { return -apply(Op::floor, -x); }
// The cosine for a sine, and the other way round.
Value other_side(Value x) { return root(at_least((1 - x) * (x + 1), 0)); }

Value sign_of(Value x) {
  Graph& graph = *x.graph;
  const Value up_to_zero = select(is_negative(x), graph.number(-1), graph.number(0));
  return select(less(graph.number(0), x), graph.number(1), up_to_zero);
}

Value smooth_step(Value low, Value high, Value x) {
  const Value along = saturate((x - low) / (high - low));
  return along * along * (along * -2 + 3);
}

// Small whole exponents are common, and multiplying is both quicker and more exact.
Value raised(Value base, Value exponent) {
  constexpr int most_factors = 5;
  for (int factors = 1; factors <= most_factors; ++factors) {
    if (exponent != base.graph->number(static_cast<float>(factors))) continue;
    Value product = base;
    while (--factors != 0) product = product * base;
    return product;
  }
  return apply(Op::exp2, apply(Op::log2, base) * exponent);
}

std::optional<Value> common_function(GLSLstd450 function, Value a, Value b, Value c) {
  // clang-format off
  switch (function) {
    case GLSLstd450FAbs: return apply(Op::absolute, a);
    case GLSLstd450FSign: return sign_of(a);
    case GLSLstd450Floor: return apply(Op::floor, a);
    case GLSLstd450Ceil: return ceiling(a);
    case GLSLstd450Trunc: return select(is_negative(a), ceiling(a), apply(Op::floor, a));
    case GLSLstd450RoundEven: return apply(Op::round, a);
    case GLSLstd450Fract: return apply(Op::fraction, a);
    case GLSLstd450FMin: return apply(Op::minimum, a, b);
    case GLSLstd450FMax: return apply(Op::maximum, a, b);
    case GLSLstd450FClamp: return apply(Op::minimum, apply(Op::maximum, a, b), c);
    case GLSLstd450FMix: return a + (b - a) * c;
    case GLSLstd450Step: return select(less(b, a), a.graph->number(0), a.graph->number(1));
    case GLSLstd450SmoothStep: return smooth_step(a, b, c);
    default: return std::nullopt;
  }
  // clang-format on
}

std::optional<Value> elementary_function(GLSLstd450 function, Value a, Value b) {
  // clang-format off
  switch (function) {
    case GLSLstd450Radians: return a * radians_per_degree;
    case GLSLstd450Degrees: return a * (1 / radians_per_degree);
    case GLSLstd450Sin: return apply(Op::sine, a);
    case GLSLstd450Cos: return apply(Op::cosine, a);
    case GLSLstd450Tan: return apply(Op::sine, a) / apply(Op::cosine, a);
    case GLSLstd450Asin: return apply(Op::arc_tangent, a, other_side(a));
    case GLSLstd450Acos: return apply(Op::arc_tangent, other_side(a), a);
    case GLSLstd450Atan: return apply(Op::arc_tangent, a, 1.0F);
    case GLSLstd450Atan2: return apply(Op::arc_tangent, a, b);
    case GLSLstd450Sinh: return (exponential(a) - 1 / exponential(a)) * 0.5F;
    case GLSLstd450Cosh: return (exponential(a) + 1 / exponential(a)) * 0.5F;
    case GLSLstd450Tanh: return 1 - 2 / (exponential(a * 2) + 1);
    case GLSLstd450Pow: return raised(a, b);
    case GLSLstd450Exp: return exponential(a);
    case GLSLstd450Log: return apply(Op::log2, a) * std::numbers::ln2_v<float>;
    case GLSLstd450Exp2: return apply(Op::exp2, a);
    case GLSLstd450Log2: return apply(Op::log2, a);
    case GLSLstd450Sqrt: return root(a);
    case GLSLstd450InverseSqrt: return 1 / root(a);
    default: return std::nullopt;
  }
  // clang-format on
}

std::optional<Value> integer_function(GLSLstd450 function, Value a, Value b, Value c) {
  const bool is_signed =
      function != GLSLstd450UMin && function != GLSLstd450UMax && function != GLSLstd450UClamp;
  const auto is_less = [=](Value x, Value y) {
    return is_signed ? apply(Op::int_less, x, y) : uint_less(x, y);
  };
  const auto lesser = [=](Value x, Value y) { return select(is_less(x, y), x, y); };
  const auto greater = [=](Value x, Value y) { return select(is_less(x, y), y, x); };
  Graph& graph = *a.graph;
  // clang-format off
  switch (function) {
    case GLSLstd450SAbs: return greater(a, apply(Op::int_subtract, graph.bits(0), a));
    case GLSLstd450SSign: return lesser(greater(a, graph.bits(~0U)), graph.bits(1));
    case GLSLstd450SMin:
    case GLSLstd450UMin: return lesser(a, b);
    case GLSLstd450SMax:
    case GLSLstd450UMax: return greater(a, b);
    case GLSLstd450SClamp:
    case GLSLstd450UClamp: return lesser(greater(a, b), c);
    default: return std::nullopt;
  }
  // clang-format on
}

Value scalar_function(GLSLstd450 function, Value a, Value b, Value c) {
  if (const auto result = common_function(function, a, b, c)) return *result;
  if (const auto result = elementary_function(function, a, b)) return *result;
  if (const auto result = integer_function(function, a, b, c)) return *result;
  refuse(0, "the effect needs SPIR-V's function {}", static_cast<unsigned>(function));
}

Scalars difference(Scalars a, const Scalars& b) {
  for (std::size_t k = 0; k < a.size(); ++k) a[k] = a[k] - b[k];
  return a;
}

Value length_of(const Scalars& vector) { return root(dot(vector, vector)); }

Scalars cross(const Scalars& a, const Scalars& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Scalars refracted(const Scalars& incident, const Scalars& normal, Value ratio) {
  const Value facing = dot(normal, incident);
  const Value square = 1 - ratio * ratio * (1 - facing * facing);
  Scalars result =
      difference(scaled(incident, ratio), scaled(normal, ratio * facing + root(square)));
  for (Value& component : result) {
    component = select(is_negative(square), ratio.graph->number(0), component);
  }
  return result;
}

std::size_t side_of(const Scalars& matrix) {
  std::size_t side = 1;
  while (side * side < matrix.size()) ++side;
  return side;
}

Value determinant(const Scalars& matrix);

// The graph finds the smaller determinants that several of these have in common.
Value cofactor(const Scalars& matrix, std::size_t column, std::size_t row) {
  const std::size_t side = side_of(matrix);
  Scalars rest;
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    if (k / side != column && k % side != row) rest.push_back(matrix[k]);
  }
  return (column + row) % 2 == 0 ? determinant(rest) : -determinant(rest);
}

Value determinant(const Scalars& matrix) {
  if (matrix.size() == 1) return matrix[0];
  Value sum = matrix[0].graph->number(0);
  for (std::size_t row = 0; row < side_of(matrix); ++row) {
    sum = sum + matrix[row] * cofactor(matrix, 0, row);
  }
  return sum;
}

Scalars inverted(const Scalars& matrix) {
  const std::size_t side = side_of(matrix);
  Scalars adjugate;
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    adjugate.push_back(cofactor(matrix, k % side, k / side));
  }
  return scaled(adjugate, 1 / determinant(matrix));
}

}  // namespace

Scalars call_built_in(std::uint32_t function, std::span<const Scalars> arguments) {
  const Scalars& first = arguments[0];
  switch (function) {
    case GLSLstd450Length:
      return {length_of(first)};
    case GLSLstd450Distance:
      return {length_of(difference(first, arguments[1]))};
    case GLSLstd450Cross:
      return cross(first, arguments[1]);
    case GLSLstd450Normalize:
      return normalized(first);
    case GLSLstd450FaceForward: {
      Graph& graph = *first[0].graph;
      const Value is_facing = is_negative(dot(arguments[2], arguments[1]));
      return scaled(first, select(is_facing, graph.number(1), graph.number(-1)));
    }
    case GLSLstd450Reflect:
      return difference(first, scaled(arguments[1], dot(arguments[1], first) * 2));
    case GLSLstd450Refract:
      return refracted(first, arguments[1], arguments[2][0]);
    case GLSLstd450Determinant:
      return {determinant(first)};
    case GLSLstd450MatrixInverse:
      return inverted(first);
    default:
      return for_each_component(arguments, [=](Value a, Value b, Value c) {
        return scalar_function(static_cast<GLSLstd450>(function), a, b, c);
      });
  }
}

}  // namespace daedal::effects::lowering
