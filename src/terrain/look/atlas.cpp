#include "terrain/look/atlas.hpp"

#include <algorithm>
#include <bit>

#include "toolkit/resizing.hpp"

namespace daedal::terrain {

Atlas::Atlas(std::span<const Layer> layers) {
  for (const Layer& layer : layers) {
    side = std::max({side, layer.texture.size().width, layer.texture.size().height});
  }
  side = std::min(int(std::bit_ceil(unsigned(side))), max_image_side / (2 * max_layers));
  image = Image({side, 2 * side * int(layers.size())});

  const toolkit::Resizer resizer;
  for (const Layer& layer : layers) {
    const Image& texture = layer.texture;
    const int top = 2 * side * int(mean_colors.size());
    mean_colors.push_back(texture.pixels().empty() ? glm::vec3(1.0F) : resizer.mean_color(texture));
    if (texture.pixels().empty()) continue;
    const Image square =
        texture.size() == Size{side, side} ? texture : resizer.resized(texture, {side, side});
    for (int index = 0; index < side * side; ++index) {
      const glm::ivec2 at(index % side, index / side);
      Pixel texel = square.at(at.x, at.y);
      texel.a = 255;
      const int row = top + (at.y + side / 2) % side;
      image.at(at.x, row) = image.at(at.x, row + side) = texel;
    }
  }
}

}  // namespace daedal::terrain
