// What the driver of the current context can do, and whether its GPU has been reset.
#pragma once

#include <epoxy/gl.h>

#include "render/gpu/device.hpp"

namespace daedal::gpu::opengl {

// Throws `ErrorKind::unavailable` if it lacks version 3.3.
DeviceInfo query_info();

using ResetQuery = GLenum (*)();
// Null if the context cannot tell when the GPU has been reset.
ResetQuery find_reset_query();
// No new context can be made until then.
void wait_for_end_of_reset(ResetQuery reset_status);

}  // namespace daedal::gpu::opengl
