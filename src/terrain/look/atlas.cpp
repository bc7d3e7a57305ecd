#include "terrain/look/atlas.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace daedal::terrain {
namespace {

class SrgbTable {
 public:
  SrgbTable() {
    for (int byte = 0; byte < 256; ++byte) {
      linear_[byte] = from_srgb(glm::vec3(float(byte) / 255)).x;
      ends_[byte] = from_srgb(glm::vec3((float(byte) + 0.5F) / 255)).x;
    }
  }

  [[nodiscard]] glm::vec3 decode(Pixel pixel) const {
    return {linear_[pixel.r], linear_[pixel.g], linear_[pixel.b]};
  }
  [[nodiscard]] Pixel encode(const glm::vec3& color) const {
    const auto byte = [this](float value) {
      return std::uint8_t(std::lower_bound(ends_.begin(), ends_.end() - 1, value) - ends_.begin());
    };
    return {byte(color.r), byte(color.g), byte(color.b)};
  }

 private:
  std::array<float, 256> linear_{};
  std::array<float, 256> ends_{};
};

// The mean of the texels under one of `side` by `side` equal parts of a picture.
glm::vec3 mean_of_part(const Image& image, glm::ivec2 part, int side, const SrgbTable& srgb) {
  const glm::ivec2 size(image.size().width, image.size().height);
  const glm::ivec2 first = part * size / side;
  const glm::ivec2 end = ((part + 1) * size + side - 1) / side;
  glm::dvec3 sum(0.0);
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) sum += glm::dvec3(srgb.decode(image.at(x, y)));
  }
  return sum / double((end.x - first.x) * (end.y - first.y));
}

}  // namespace

Atlas::Atlas(std::span<const Layer> layers) {
  for (const Layer& layer : layers) {
    side = std::max({side, layer.texture.size().width, layer.texture.size().height});
  }
  side = std::min(int(std::bit_ceil(unsigned(side))), max_image_side / (2 * max_layers));
  image = Image({side, 2 * side * int(layers.size())});

  const SrgbTable srgb;
  for (const Layer& layer : layers) {
    const Image& texture = layer.texture;
    const int top = 2 * side * int(mean_colors.size());
    mean_colors.push_back(texture.pixels().empty() ? glm::vec3(1.0F)
                                                   : mean_of_part(texture, {0, 0}, 1, srgb));
    if (texture.pixels().empty()) continue;
    for (int index = 0; index < side * side; ++index) {
      const glm::ivec2 at(index % side, index / side);
      Pixel texel = texture.size() == Size{side, side}
                        ? texture.at(at.x, at.y)
                        : srgb.encode(mean_of_part(texture, at, side, srgb));
      texel.a = 255;
      const int row = top + (at.y + side / 2) % side;
      image.at(at.x, row) = image.at(at.x, row + side) = texel;
    }
  }
}

}  // namespace daedal::terrain
