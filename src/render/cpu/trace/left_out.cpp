// What stands in for the ray tracer in a build without Embree.
#include "render/cpu/trace/trace.hpp"
#include "scene/rays/ray_structure.hpp"

namespace daedal {

std::unique_ptr<Renderer> make_trace_renderer(int /*threads*/, std::string_view /*simd_target*/) {
  check_rays_are_built();
  return nullptr;
}

}  // namespace daedal
