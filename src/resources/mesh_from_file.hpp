// A model file's mesh as a resource.
#pragma once

#include <optional>

#include "assets/models/model_file.hpp"
#include "resources/mesh.hpp"

namespace daedal {

// Like `MeshResource::assign`, but it moves the data. If a normal map lies on the mesh, derived
// tangents follow its set of uvs, and vertices are doubled where that is mirrored.
MeshResource mesh_from_file(ModelFile::Mesh source, std::optional<int> normal_map_uv_set);

}  // namespace daedal
