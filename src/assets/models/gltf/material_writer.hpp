// Writes a model's images, textures and materials as glTF.
#pragma once

#include "assets/models/gltf/output.hpp"
#include "assets/models/model_file.hpp"

namespace daedal::gltf {

// Materials keep their positions. If any part has none, the engine's plain white follows them.
void write_materials(const ModelFile& model, Output& output, ThreadPool& threads);

}  // namespace daedal::gltf
