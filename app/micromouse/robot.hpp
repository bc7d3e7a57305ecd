// The shape of the robot.
#pragma once

#include "micromouse/blocks.hpp"

namespace daedal::micromouse {

// It stands on the origin and faces north. It is narrow enough to pass between posts diagonally.
void add_robot(Blocks& blocks);

}  // namespace daedal::micromouse
