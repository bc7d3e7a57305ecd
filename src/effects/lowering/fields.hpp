// The steps between shading's own numbers and the fields as an effect is promised them.
#pragma once

#include "effects/lowering/graph.hpp"

namespace daedal::effects::lowering {

Scalars field_input(Field field, Graph& graph);
void add_field_output(Field field, const Scalars& scalars, Graph& graph);

}  // namespace daedal::effects::lowering
