// Converts assimp's hierarchy, with its meshes, skins and clips.
#pragma once

#include <assimp/scene.h>

#include "assets/models/legacy_format.hpp"
#include "assets/models/model_file.hpp"

namespace daedal {

// Parts count the scene's materials.
void convert_nodes(const aiScene& scene, LegacyFormat format, ModelFile& model);

}  // namespace daedal
