// Converts assimp's animations.
#pragma once

#include <assimp/anim.h>

#include <map>

#include "assets/models/legacy_format.hpp"

namespace daedal {

struct MorphedNode {
  std::uint32_t number = 0;
  std::size_t targets = 0;
};

// assimp's bones and channels know nodes only by name.
struct NodeNames {
  std::map<std::string, std::uint32_t> nodes;
  // The nodes that show the morphed meshes of the node with this name.
  std::multimap<std::string, MorphedNode> morphed;
};

Clip convert_clip(const aiAnimation& animation, LegacyFormat format, const NodeNames& names);

}  // namespace daedal
