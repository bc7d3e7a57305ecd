// Finds the files that a model made on Windows, or in another folder, names.
#pragma once

#include "assets/models/model_source.hpp"

namespace daedal {

// A path for `ModelSource::read`. Backslashes part folders, and the case of letters does not
// matter. If nothing is there, the last part is tried beside the model and in `textures/`.
std::filesystem::path find_loosely(const ModelSource& source, std::string name);

}  // namespace daedal
