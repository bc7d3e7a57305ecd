#include "terrain/look/paint.hpp"

#include <algorithm>
#include <array>

namespace daedal::terrain {
namespace {

constexpr std::array paint_channels{&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a};

// The layer with the nearest paint, if that is as near as a JPEG file or a soft brush leaves it.
std::optional<std::size_t> layer_painted(Pixel pixel, std::span<const Layer> layers) {
  constexpr int tolerance = 48;
  int least = tolerance * tolerance;
  std::optional<std::size_t> nearest;
  for (std::size_t number = 0; number < layers.size(); ++number) {
    if (!layers[number].paint) continue;
    const Pixel paint = *layers[number].paint;
    const glm::ivec3 apart(pixel.r - paint.r, pixel.g - paint.g, pixel.b - paint.b);
    const int squared = apart.x * apart.x + apart.y * apart.y + apart.z * apart.z;
    if (squared >= least) continue;
    least = squared;
    nearest = number;
  }
  return nearest;
}

}  // namespace

Paint::Paint(const Image& painted_map, std::span<const Layer> all_layers) {
  for (std::size_t index = 0; index < painted_map.pixels().size(); ++index) {
    const Pixel pixel = painted_map.pixels()[index];
    const auto layer = pixel.a > 0 ? layer_painted(pixel, all_layers) : std::nullopt;
    if (!layer) continue;
    const auto slot = std::size_t(std::ranges::find(layers, *layer) - layers.begin());
    if (slot == layers.size()) layers.push_back(*layer);
    if (slot / layers_per_share_map == share_maps.size()) {
      share_maps.emplace_back(painted_map.size(), Pixel{0, 0, 0, 0});
    }
    Pixel& shares = share_maps[slot / layers_per_share_map].pixels()[index];
    shares.*paint_channels[slot % layers_per_share_map] = pixel.a;
  }
}

float Paint::cover_at(glm::vec2 at) const {
  int cover = 0;
  for (const Image& map : share_maps) {
    const glm::ivec2 size(map.size().width, map.size().height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(at * glm::vec2(size)), glm::ivec2(0), size - 1);
    for (const auto channel : paint_channels) cover += map.at(texel.x, texel.y).*channel;
  }
  return float(cover) / 255;
}

}  // namespace daedal::terrain
