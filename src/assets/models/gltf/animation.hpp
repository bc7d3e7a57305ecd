// Reads a glTF file's skins and animations.
#pragma once

#include "assets/models/gltf/buffers.hpp"

namespace daedal::gltf {

// What has become of one of the file's nodes in the model.
struct PlacedNode {
  std::uint32_t number = 0;
  // The nodes that show its mesh: itself, or its instances.
  std::uint32_t first_drawn = 0;
  std::uint32_t drawn_count = 0;
  std::size_t morph_targets = 0;
};

// By position in the file; empty for nodes that the model leaves out.
using PlacedNodes = std::vector<std::optional<PlacedNode>>;

// Every joint of the skin must be placed.
Skin read_skin(const Document& document, const Json& skin, const PlacedNodes& placed);

// Channels for nodes that are left out are skipped.
Clip read_clip(const Document& document, const Json& animation, const PlacedNodes& placed);

}  // namespace daedal::gltf
