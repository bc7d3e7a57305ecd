// Runs one of assimp's importers, which sees only the files that a model may open.
#pragma once

#include "assets/models/legacy_format.hpp"

namespace daedal {

// `content` stands for the model's own file. Images in other files stay there, named by URIs.
// Errors and warnings do not name the model.
std::string convert_to_glb(ModelSource& source, LegacyFormat format, std::string_view content,
                           std::vector<std::string>& warnings);

}  // namespace daedal
