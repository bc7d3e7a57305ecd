// What recording a frame works with.
#pragma once

#include "render/gpu/canvases.hpp"
#include "render/gpu/commands.hpp"
#include "render/gpu/pipelines.hpp"

namespace daedal::gpu {

struct Recording {
  explicit Recording(Device& its_device)
      : device(its_device), pipelines(its_device), stream(its_device) {}

  Device& device;
  Pipelines pipelines;
  FrameStream stream;
  CommandList commands;
  Staging scratch;  // For uploading static meshes.
  MirrorCanvases mirrors;
};

}  // namespace daedal::gpu
