// A picture that back ends draw into.
#pragma once

#include <cstdint>
#include <daedal/image.hpp>

#include "resources/device_copy.hpp"

namespace daedal {

struct TargetResource {
  // A new size loses the picture.
  void resize(Size size) {
    if (image.size() == size) return;
    image = Image(size);
    image_is_current = true;
    ++version;
  }

  // The CPU draws straight into this; a GPU fills it when the target is read.
  Image image;
  // Whether `image` holds the latest frame.
  bool image_is_current = true;
  std::uint64_t version = 1;  // Changes with the size.
  DeviceCopies copies;
};

}  // namespace daedal
