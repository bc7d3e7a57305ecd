// What grows and lies where in the mountains.
#pragma once

#include <daedal/terrain.hpp>

#include "terrain/holdings.hpp"

namespace daedal::terrain {

// Firs where `alpine_layers` has forest, and boulders.
std::vector<Scatter> alpine_scatters(Holdings& holdings, const Heightmap& heightmap,
                                     std::optional<float> water_level);

}  // namespace daedal::terrain
