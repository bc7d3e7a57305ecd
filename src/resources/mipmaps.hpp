// Shrinking a picture to its next mip level.
#pragma once

#include <daedal/image.hpp>
#include <daedal/material.hpp>

namespace daedal {

// Of a picture of this size, down to 1x1.
int level_count(Size size);
Size level_size(Size size, int level);

// Halves each side, rounding down but not below 1. Each texel is the mean of the area that it
// covers; colours are averaged in linear light, and clear texels lend almost none of theirs.
Image half_size(const Image& image, ColorSpace color_space);
// The same into an image of that size, from row `top` to before row `bottom`.
void halve_rows(const Image& image, Image& half, ColorSpace color_space, int top, int bottom);

}  // namespace daedal
