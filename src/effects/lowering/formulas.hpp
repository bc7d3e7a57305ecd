// SPIR-V's operations on values, and GLSL's built-in functions, in terms of a program's few.
#pragma once

#include "effects/lowering/graph.hpp"
#include "effects/lowering/outline.hpp"

namespace daedal::effects::lowering {

// What an id stands for.
struct Item {
  const Type* type = nullptr;
  Scalars scalars;
  // A pointer leads to one of these places in memory, and its one scalar says which.
  std::vector<std::uint32_t> places{};
};

// The result of any statement that touches neither memory nor control flow. `items` is by id.
Scalars evaluate(const Statement& statement, std::span<const Item> items, Graph& graph);

// A function of GLSL.std.450.
Scalars call_built_in(std::uint32_t function, std::span<const Scalars> arguments);

// Calls `formula(a, b, c)` for each component. A lone scalar serves for all, and the last argument
// for those that are missing.
template <typename Formula>
Scalars for_each_component(std::span<const Scalars> arguments, const Formula& formula) {
  std::size_t count = 0;
  for (const Scalars& argument : arguments) count = std::max(count, argument.size());
  Scalars results;
  for (std::size_t k = 0; k < count; ++k) {
    const auto component = [&](std::size_t position) {
      const Scalars& argument = arguments[std::min(position, arguments.size() - 1)];
      return argument[argument.size() == 1 ? 0 : k];
    };
    results.push_back(formula(component(0), component(1), component(2)));
  }
  return results;
}

Value dot(const Scalars& a, const Scalars& b);
Scalars scaled(Scalars vector, Value factor);
// The zero vector stays zero.
Scalars normalized(const Scalars& vector);
Value uint_less(Value a, Value b);
// An index outside the choices gives the last.
Value pick(Value index, const Scalars& choices);

}  // namespace daedal::effects::lowering
