// A painted map, as each layer's share of the ground.
#pragma once

#include <daedal/terrain.hpp>

namespace daedal::terrain {

inline constexpr std::size_t layers_per_share_map = 4;

struct Paint {
  Paint(const Image& painted_map, std::span<const Layer> all_layers);

  // From 0 to 1, at a place that runs from 0 to 1 over the terrain.
  [[nodiscard]] float cover_at(glm::vec2 at) const;

  // The layers that the map has the colours of. Each has a channel of a share map, in this order.
  std::vector<std::size_t> layers;
  std::vector<Image> share_maps;
};

}  // namespace daedal::terrain
