// What stands in for the OpenGL back end in a build without it.
#include "core/fail.hpp"
#include "render/gpu/opengl/opengl.hpp"

namespace daedal {

std::unique_ptr<GpuRenderer> make_opengl_renderer(WindowSurface* /*window*/,
                                                  bool /*hardware_only*/) {
  fail(ErrorKind::unavailable, "this build has no OpenGL: configure it with -DDAEDAL_OPENGL=ON");
}

}  // namespace daedal
