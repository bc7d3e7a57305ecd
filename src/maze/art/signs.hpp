// The pictures that are not a theme's: the built-in adverts, and the marks on the floor.
#pragma once

#include <daedal/image.hpp>
#include <string_view>
#include <vector>

#include "maze/art/paint.hpp"

namespace daedal::maze {

std::vector<Image> paint_adverts();

// A white letter in a ring, on a transparent ground.
Image paint_floor_mark(std::string_view letter);

}  // namespace daedal::maze
