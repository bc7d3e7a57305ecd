// Turning a theme's patterns into textures, with the shade of corners baked in.
#pragma once

#include <daedal/image.hpp>

#include "maze/art/theme.hpp"

namespace daedal::maze {

struct SurfaceImages {
  Image color;
  Image normals;
};

// One metre of wall, from the middle of one post to the middle of the next. It repeats sideways.
SurfaceImages paint_wall(const Theme& theme, const Noise& noise);

// Two by two cells with walls all round and none between them. Its sixteen quarter cells show each
// corner of a cell with each choice of its two walls, so a floor can be pieced together from them.
SurfaceImages paint_floor(const Theme& theme, const Noise& noise);

// One cell.
SurfaceImages paint_roof(const Theme& theme, const Noise& noise);

}  // namespace daedal::maze
