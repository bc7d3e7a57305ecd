// Filling the holes in measured heights.
#pragma once

#include <daedal/image.hpp>
#include <span>

namespace daedal::terrain {

// Stretches a smooth skin over every NaN, and changes nothing else. False if all are NaN.
bool fill_voids(std::span<float> heights, Size size);

}  // namespace daedal::terrain
