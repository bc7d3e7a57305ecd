// From the layouts in which skies are stored to one column of cube faces.
#pragma once

#include <daedal/image.hpp>

namespace daedal {

// See `Engine::create_skybox` for the layouts, and `TextureResource::levels` for the result.
Image to_cube_column(const Image& image);

}  // namespace daedal
