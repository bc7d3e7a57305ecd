// What stands in for the ray structure in a build without Embree.
#include "core/fail.hpp"
#include "scene/rays/ray_structure.hpp"

namespace daedal {

void check_rays_are_built() {
  fail(ErrorKind::unavailable, "this build has no rays; configure it with DAEDAL_EMBREE on");
}

std::unique_ptr<RayStructure> make_ray_structure(const ResourceStore& /*store*/,
                                                 const SpatialIndex& /*index*/) {
  check_rays_are_built();
  return nullptr;
}

}  // namespace daedal
