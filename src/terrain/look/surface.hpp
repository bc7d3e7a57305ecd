// The effect that colours the ground, written for a terrain's own layers.
#pragma once

#include <daedal/terrain.hpp>

#include "terrain/chunks/quadtree.hpp"
#include "terrain/holdings.hpp"
#include "terrain/look/paint.hpp"

namespace daedal::terrain {

class Surface {
 public:
  Surface(Holdings& holdings, const Heightmap& heightmap, std::span<const Layer> layers,
          const Paint& paint);

  // For the chunks under one relief map.
  [[nodiscard]] Material create_material(Texture relief_map) const;
  // Says where that map's top left corner lies, and how many metres its texels are wide.
  void place_relief(Material material, glm::vec2 corner, glm::vec2 texel) const;
  void set_pixel_size(PixelSize pixel, float coarsening) const;

 private:
  Engine& engine_;
  Effect effect_;
};

}  // namespace daedal::terrain
