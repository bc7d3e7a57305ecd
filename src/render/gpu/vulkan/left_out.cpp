// What stands in for the Vulkan back end in a build without it.
#include "core/fail.hpp"
#include "render/gpu/vulkan/vulkan.hpp"

namespace daedal {

std::unique_ptr<GpuRenderer> make_vulkan_renderer(WindowSurface* /*window*/) {
  fail(ErrorKind::unavailable, "this build has no Vulkan: configure it with -DDAEDAL_VULKAN=ON");
}

}  // namespace daedal
