// The way into the Vulkan back end.
#pragma once

#include <memory>

#include "render/gpu/gpu_renderer.hpp"

namespace daedal {

// A renderer that presents to `window`, or one that needs no display if that is null. Throws
// `ErrorKind::unavailable` with the reason if there is no loader, no driver or no device that will
// do, or if the build leaves Vulkan out.
std::unique_ptr<GpuRenderer> make_vulkan_renderer(WindowSurface* window);

namespace gpu::vulkan {
// The device under it. A build that leaves it out lacks this.
std::unique_ptr<Device> make_device(WindowSurface* window);
}  // namespace gpu::vulkan

}  // namespace daedal
