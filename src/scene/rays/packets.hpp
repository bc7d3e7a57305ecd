// Tracing a batch of rays through an Embree scene, in the widest packets that the processor has.
#pragma once

#include "scene/rays/embree.hpp"
#include "scene/rays/ray_structure.hpp"
#include "scene/rays/triangles.hpp"

namespace daedal::embree {

// A row is the number of an instance in the scene, or else of a geometry that stands in it itself.
inline std::uint32_t row_of(unsigned instance, unsigned geometry) {
  return instance != RTC_INVALID_GEOMETRY_ID ? instance : geometry;
}

struct PacketJob {
  RTCScene scene;
  const RowTriangles* rows;
  bool is_wide;      // Packets of 16, not 8.
  glm::vec3 offset;  // From the batch's coordinates to the scene's.
  const RayBatch& rays;
  HitFilter* filter;
};

// As those of `RayStructure`.
RayMask find_nearest(const PacketJob& job, const HitBatch& hits);
RayMask find_blocked(const PacketJob& job);

}  // namespace daedal::embree
