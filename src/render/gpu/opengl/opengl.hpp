// The way into the OpenGL back end.
#pragma once

#include <memory>

#include "render/gpu/gpu_renderer.hpp"

namespace daedal {

// A renderer on `window`'s context, or on one of its own that needs no display if that is null.
// Throws `ErrorKind::unavailable` with the reason if there is no driver, if the build leaves OpenGL
// out, or if `hardware_only` is set and the driver draws on the CPU.
std::unique_ptr<GpuRenderer> make_opengl_renderer(WindowSurface* window, bool hardware_only);

namespace gpu::opengl {
// The device under it. A build that leaves it out lacks this.
std::unique_ptr<Device> make_device(WindowSurface* window);
}  // namespace gpu::opengl

}  // namespace daedal
