// Buffer views that EXT_meshopt_compression or KHR_meshopt_compression has packed.
#pragma once

#include "assets/models/gltf/json.hpp"
#include "assets/models/model_source.hpp"

namespace daedal::gltf {

// Of a buffer or a view, under either name.
Json meshopt_extension_of(const Json& owner);

std::string decode_meshopt(const Json& extension, std::string_view packed, ModelSource& source);

}  // namespace daedal::gltf
