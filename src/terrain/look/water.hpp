// A sea over the whole terrain.
#pragma once

#include <daedal/heightmap.hpp>

#include "terrain/holdings.hpp"

namespace daedal::terrain {

// Returns its bounds.
Bounds add_water(Holdings& holdings, const Heightmap& heightmap, float level);

}  // namespace daedal::terrain
