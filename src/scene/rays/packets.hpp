// Tracing a batch of rays through an Embree scene, in the widest packets that the processor has.
#pragma once

#include "scene/rays/embree.hpp"
#include "scene/rays/ray_structure.hpp"

namespace daedal::embree {

struct PacketJob {
  RTCScene scene;
  bool is_wide;      // Packets of 16, not 8.
  glm::vec3 offset;  // From the batch's coordinates to the scene's.
  const RayBatch& rays;
  HitFilter* filter;
};

// As those of `RayStructure`.
RayMask find_nearest(const PacketJob& job, const HitBatch& hits);
RayMask find_blocked(const PacketJob& job);

}  // namespace daedal::embree
