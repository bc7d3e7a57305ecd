#include "effects/lowering/fields.hpp"

#include "effects/lowering/formulas.hpp"

namespace daedal::effects::lowering {
namespace {

// Where it has no direction, the mesh's normal stands in.
Scalars unit_normal(const Scalars& normal, Graph& graph) {
  const Value square = dot(normal, normal);
  const Value is_lost = negation(less(graph.number(1.0e-30F), square));
  Scalars unit = scaled(normal, 1 / apply(Op::square_root, square));
  graph.begin_branch(is_lost);
  const Scalars of_mesh = field_input(Field::vertex_normal, graph);
  graph.end_branch();
  for (std::size_t k = 0; k < unit.size(); ++k) unit[k] = select(is_lost, of_mesh[k], unit[k]);
  return unit;
}

Scalars in_range(Field field, Scalars scalars) {
  if (field == Field::normal) return unit_normal(scalars, *scalars[0].graph);
  for (Value& scalar : scalars) {
    scalar = at_most(at_least(scalar, 0), field == Field::emissive ? max_emissive : 1);
  }
  return scalars;
}

}  // namespace

Scalars field_input(Field field, Graph& graph) {
  Scalars scalars;
  for (int k = 0; k < field_widths[static_cast<std::size_t>(field)]; ++k) {
    scalars.push_back(graph.add(Op::input, {}, first_scalar(field) + k));
  }
  if (field == Field::vertex_normal || field == Field::tangent || field == Field::bitangent) {
    return normalized(scalars);
  }
  for (std::uint32_t k = 0; k < 3; ++k) {
    if (field == Field::position) scalars[k] = scalars[k] + graph.add(Op::origin, {}, k);
    if (field == Field::normal) {
      scalars[k] = apply(Op::sloped_like, scalars[k], field_input(Field::vertex_normal, graph)[k]);
    }
  }
  return scalars;
}

void add_field_output(Field field, const Scalars& scalars, Graph& graph) {
  std::uint32_t number = first_scalar(field);
  for (const Value scalar : in_range(field, scalars)) graph.add(Op::output, {scalar}, number++);
}

}  // namespace daedal::effects::lowering
