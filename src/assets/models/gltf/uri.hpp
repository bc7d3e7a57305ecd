// What a buffer's or an image's URI stands for.
#pragma once

#include "assets/models/model_source.hpp"

namespace daedal::gltf {

// The bytes of a data URI or of a local file; any other scheme is refused. Errors name neither the
// model nor the place.
std::string_view read_uri(std::string_view uri, ModelSource& source);

// A URI that `read_uri` takes for this file, whatever bytes its name has.
std::string uri_of_path(const std::filesystem::path& path);

}  // namespace daedal::gltf
