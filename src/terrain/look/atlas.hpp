// All layers' textures in one picture, so that sixteen take a single sampler.
#pragma once

#include <daedal/terrain.hpp>

namespace daedal::terrain {

// A column of squares, two for each layer. Reading only from the middle of one to the middle of
// the next, a filter wraps as it should at every mip level.
struct Atlas {
  explicit Atlas(std::span<const Layer> layers);

  int side = 1;
  Image image;
  std::vector<glm::vec3> mean_colors;  // Linear; white for a layer with no texture.
};

}  // namespace daedal::terrain
