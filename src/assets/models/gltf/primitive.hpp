// Reads the geometry of one glTF primitive.
#pragma once

#include "assets/models/gltf/buffers.hpp"
#include "assets/models/model_file.hpp"

namespace daedal::gltf {

// Any thread may call it. If `shares_vertices`, other primitives use the same accessors, and only
// the run of vertices that this one's indices span is kept. The mesh is empty if nothing shows.
ModelFile::Mesh read_primitive(const Document& document, const Json& primitive,
                               bool shares_vertices);

}  // namespace daedal::gltf
