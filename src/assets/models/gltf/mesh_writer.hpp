// Writes the parts of a model's nodes as glTF meshes, and each mesh's data once.
#pragma once

#include <map>

#include "assets/models/gltf/output.hpp"
#include "assets/models/model_file.hpp"

namespace daedal::gltf {

class MeshWriter {
 public:
  MeshWriter(const ModelFile& model, Output& output) : model_(model), output_(output) {}

  // The position of the glTF mesh for this node's parts, if any of them has vertices.
  std::optional<std::size_t> mesh_for(const ModelFile::Node& node);

 private:
  const JsonTree& geometry_of(std::uint32_t mesh);

  const ModelFile& model_;
  Output& output_;
  std::map<std::uint32_t, JsonTree> geometries_;
  // From each part's mesh and material.
  std::map<std::vector<std::pair<std::uint32_t, std::size_t>>, std::size_t> positions_;
};

// glTF wants as many in each of a node's parts, in its weights, and in its channels.
std::size_t morph_target_count(const ModelFile& model, const ModelFile::Node& node);

}  // namespace daedal::gltf
