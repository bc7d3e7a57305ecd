// Shrinking a picture into a frame of another shape.
#pragma once

#include <daedal/image.hpp>

namespace daedal::app {

// The opaque `picture`, as large as fits in `size`, in the middle of a border.
Image letterbox(const Image& picture, Size size, Pixel border);

}  // namespace daedal::app
