// The sphere and the cone of normals by which a meshlet is culled.
#pragma once

#include "render/cpu/raster/meshlets.hpp"

namespace daedal::cpu {

// `positions` are the meshlet's own.
void find_sphere(std::span<const glm::vec4> positions, Meshlet& meshlet);
void find_cone(std::span<const glm::vec4> positions, std::span<const Corners> triangles,
               Meshlet& meshlet);

}  // namespace daedal::cpu
