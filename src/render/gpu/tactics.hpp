// Choices that make a view faster on some devices, and never change its picture.
#pragma once

#include "frame/snapshot.hpp"
#include "render/gpu/device.hpp"

namespace daedal::gpu {

struct Tactics {
  // Vertices hand the uniforms on to fragments, as flat varyings.
  bool relay_uniforms = false;
  // The environment map's irradiance is compiled into the shaders.
  bool bake_irradiance = false;
  // Solid surfaces first draw their depth alone, so that no hidden pixel is shaded.
  bool depth_prepass = false;
};

// A device that `awaits_shadows` from the CPU can draw nothing but depth until they come.
Tactics choose_tactics(const ViewSnapshot& view, const DeviceInfo& device, bool awaits_shadows);

}  // namespace daedal::gpu
