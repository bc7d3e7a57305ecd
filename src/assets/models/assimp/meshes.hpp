// Converts assimp's meshes.
#pragma once

#include <assimp/mesh.h>

#include "assets/models/legacy_format.hpp"
#include "assets/models/model_file.hpp"

namespace daedal {

// One mesh each for its triangles, lines and points, where it has those. Joints count its bones;
// vertices that no bone moves get the joint after the last.
std::vector<ModelFile::Mesh> convert_mesh(const aiMesh& mesh, LegacyFormat format);

}  // namespace daedal
