// Reads the formats other than glTF.
#pragma once

#include "assets/models/legacy_format.hpp"
#include "assets/models/model_file.hpp"

namespace daedal {

// Throws `ErrorKind::unavailable` in a build without assimp.
ModelFile read_legacy_model(ModelSource& source, LegacyFormat format, ThreadPool& threads);

}  // namespace daedal
