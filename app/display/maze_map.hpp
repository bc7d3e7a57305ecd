// A maze's plan, with north at the top.
#pragma once

#include <daedal/overlay.hpp>

#include "display/readout.hpp"

namespace daedal::app {

// The size in points that a map takes within a square of this side.
glm::vec2 map_size(const MazeMap& map, float side);

// Of a large maze it shows the part around the walker.
void add_map(Overlay& overlay, const MazeMap& map, glm::vec2 corner, float side);

}  // namespace daedal::app
