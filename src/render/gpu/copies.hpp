// What the GPU renderer keeps of each resource. Each function uploads only if the resource changed.
#pragma once

#include <cstdint>
#include <memory>

#include "render/gpu/device.hpp"
#include "render/gpu/staging.hpp"
#include "resources/environment_map.hpp"

namespace daedal::gpu {

struct MeshCopy : DeviceCopy {
  void stage(const MeshResource& mesh, Staging& staging);

  std::unique_ptr<Buffer> buffer;  // Null for a dynamic mesh, which lies in the frame's stream.
  std::shared_ptr<Buffer> shared_indices;  // Null unless other meshes have the same.
  BendingLayout bending;
  GeometryLayout layout;
  std::uint64_t staged_in_frame = 0;
};

// A static mesh passes through `scratch` into its buffer; a dynamic one is left to each frame.
MeshCopy& upload_mesh(Device& device, const MeshResource& mesh, Staging& scratch);
const Sampled& texture_copy(Device& device, const TextureResource& texture);
const Sampled& reflections_copy(Device& device, const EnvironmentMapResource& map);

}  // namespace daedal::gpu
