// Writes a model's images, textures and materials as glTF.
#pragma once

#include "assets/models/gltf/output.hpp"
#include "assets/models/gltf/writer.hpp"

namespace daedal::gltf {

// Materials keep their positions. If any part has none, the engine's plain white follows them.
void write_materials(const ModelFile& model, std::span<const ImageFile> images, Output& output);

}  // namespace daedal::gltf
