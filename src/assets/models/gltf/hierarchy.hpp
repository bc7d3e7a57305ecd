// Which of a glTF file's nodes make up the chosen scene, and who is whose parent.
#pragma once

#include "assets/models/gltf/buffers.hpp"

namespace daedal::gltf {

// Nodes are named by their positions in the file.
struct Hierarchy {
  std::vector<std::optional<std::uint32_t>> parents;
  // Whether a node belongs to the scene. The others in `order` are only there as joints.
  std::vector<bool> in_scene;
  // Parents come first; otherwise the file's order is kept.
  std::vector<std::uint32_t> order;
};

// Refuses cycles, and nodes with two parents, anywhere in the file.
Hierarchy read_hierarchy(const Document& document);

}  // namespace daedal::gltf
