// What the GPU renderer keeps of each resource. Each function uploads only if the resource changed.
#pragma once

#include <cstdint>
#include <memory>

#include "render/gpu/device.hpp"
#include "render/gpu/staging.hpp"
#include "resources/target.hpp"

namespace daedal::gpu {

struct MeshCopy : DeviceCopy {
  std::unique_ptr<Buffer> buffer;  // Null for a dynamic mesh, which lies in the frame's stream.
  GeometryLayout layout;
  std::uint64_t staged_in_frame = 0;
};

// A static mesh passes through `scratch` into its buffer; a dynamic one is left to each frame.
MeshCopy& upload_mesh(Device& device, const MeshResource& mesh, Staging& scratch);

// These throw `ErrorKind::limit` for what is too large for the device.
const Sampled& texture_copy(Device& device, const TextureResource& texture);
Framebuffer& target_copy(Device& device, TargetResource& target);

}  // namespace daedal::gpu
