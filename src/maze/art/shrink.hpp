// Making a large picture smaller.
#pragma once

#include <cstddef>
#include <daedal/image.hpp>

namespace daedal::maze {

// Divides an opaque picture's sides by the least whole number that leaves at most `max_pixels`,
// which must be above 0. Colours are averaged in linear light.
Image shrunk(Image image, std::size_t max_pixels);

}  // namespace daedal::maze
