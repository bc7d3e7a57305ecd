// Writes a model's hierarchy as a glTF scene, with its meshes, skins, cameras and lights.
#pragma once

#include "assets/models/gltf/output.hpp"
#include "assets/models/model_file.hpp"

namespace daedal::gltf {

// Nodes keep their positions.
void write_nodes(const ModelFile& model, Output& output);

}  // namespace daedal::gltf
