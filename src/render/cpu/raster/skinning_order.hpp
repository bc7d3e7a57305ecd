// Brings together the vertices that can share one blended matrix.
#pragma once

#include "render/cpu/raster/meshlets.hpp"

namespace daedal::cpu {

// Fills `set.skinning_order` from `set.sources`.
void order_for_skinning(const MeshResource& mesh, MeshletSet& set);

}  // namespace daedal::cpu
