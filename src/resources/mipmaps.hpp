// Shrinking a picture to its next mip level.
#pragma once

#include <daedal/image.hpp>
#include <daedal/material.hpp>

namespace daedal {

// Halves each side, rounding down but not below 1. Each texel is the mean of the area that it
// covers; colours are averaged in linear light, and clear texels lend almost none of theirs.
Image half_size(const Image& image, ColorSpace color_space);

}  // namespace daedal
