// A sea over the whole terrain.
#pragma once

#include <daedal/heightmap.hpp>

#include "terrain/holdings.hpp"

namespace daedal::terrain {

struct Water {
  Node node;
  Bounds bounds;
};

Water add_water(Holdings& holdings, const Heightmap& heightmap, float level);

}  // namespace daedal::terrain
