// Gives assimp's Phong materials physically based values, and finds their textures.
#pragma once

#include <assimp/scene.h>

#include "assets/models/gltf/writer.hpp"
#include "assets/models/legacy_format.hpp"

namespace daedal {

// Fills the materials, in the scene's order, and the textures of `model`. Returns the images that
// these count.
std::vector<gltf::ImageFile> convert_materials(const aiScene& scene, LegacyFormat format,
                                               const ModelSource& source, ModelFile& model);

}  // namespace daedal
