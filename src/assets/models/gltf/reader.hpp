// Reads glTF 2.0, as text or binary.
#pragma once

#include "assets/models/model_file.hpp"
#include "assets/models/model_source.hpp"

namespace daedal::gltf {

// Only what the chosen scene uses is read.
ModelFile read_gltf(std::string_view bytes, ModelSource& source, ThreadPool& threads);

}  // namespace daedal::gltf
