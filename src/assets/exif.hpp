// Standing photographs upright, as their Exif data asks.
#pragma once

#include <daedal/image.hpp>
#include <string_view>

namespace daedal {

// The orientation, from 1 to 8, in a JPEG APP1 segment. 1 (upright) if it has none or is damaged.
int exif_orientation(std::string_view segment);

// The picture as it should be shown.
Image upright(Image stored, int orientation);

}  // namespace daedal
