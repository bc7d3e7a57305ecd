// Reads what a glTF node has beside its mesh: a transform, a camera, a light, instances.
#pragma once

#include "assets/models/gltf/buffers.hpp"

namespace daedal::gltf {

Transform read_transform(const Document& document, const Json& node);

std::optional<Camera> read_camera(const Document& document, const Json& node);

std::optional<Light> read_light(const Document& document, const Json& node);

// Where EXT_mesh_gpu_instancing puts copies of the mesh, each of which will take `bytes_each`,
// and a node beside the model's `other_nodes`.
std::vector<Transform> read_instances(const Document& document, const Json& attributes,
                                      std::size_t bytes_each, std::size_t other_nodes);

}  // namespace daedal::gltf
