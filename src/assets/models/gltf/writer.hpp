// Writes a model as a `.glb` file.
#pragma once

#include "assets/models/model_file.hpp"

namespace daedal::gltf {

// An image file's bytes, to be embedded; or else where it is.
struct ImageFile {
  std::string_view bytes{};
  std::string uri{};
};

// `images` takes the place of the model's own.
std::string write_glb(const ModelFile& model, std::span<const ImageFile> images);

}  // namespace daedal::gltf
