// Painting a theme's sky: clouds overhead, and a sea of them below the maze.
#pragma once

#include <daedal/image.hpp>

#include "maze/art/theme.hpp"

namespace daedal::maze {

// A column of six faces, for `Engine::create_skybox`.
Image paint_sky(const Theme& theme, const Noise& noise);

}  // namespace daedal::maze
