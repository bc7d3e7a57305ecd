// The ways in which a back end can have its opaque draws sorted.
#pragma once

namespace daedal {

enum class DrawOrder {
  by_state,       // Effect, geometry, material, then distance: where state changes cost most.
  front_to_back,  // Coarse distance first, then state: where hidden pixels cost most.
  traced,         // Any order, and those out of sight too: rays find their own way.
};

}  // namespace daedal
