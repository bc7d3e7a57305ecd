// One pixel of a target's ground truth.
#pragma once

#include "core/geometry.hpp"
#include "frame/snapshot.hpp"
#include "render/cpu/block.hpp"

namespace daedal::cpu {

struct PixelTruth {
  float depth = 0;
  std::uint32_t id = 0;
  glm::vec3 normal{0.0F};
};

inline PixelTruth truth_at(const ViewSnapshot& view, const SurfacePoints& points, int i,
                           std::uint32_t id, bool has_normal) {
  const auto vector_at = [&](int first) {
    return glm::vec3(points.values[first][i], points.values[first + 1][i],
                     points.values[first + 2][i]);
  };
  const glm::vec3 none(0.0F);
  return {glm::dot(view.depth_plane, glm::vec4(vector_at(varying::position), 1.0F)), id,
          has_normal ? direction_of(vector_at(varying::normal), none) : none};
}

inline void write_truth(const ViewSnapshot& view, glm::ivec2 pixel, const PixelTruth& value) {
  GroundTruth& truth = view.target->truth;
  const std::size_t at = static_cast<std::size_t>(pixel.y) * view.size.width + pixel.x;
  if (!truth.depth.empty()) truth.depth[at] = value.depth;
  if (!truth.ids.empty()) truth.ids[at] = value.id;
  if (!truth.normals.empty()) truth.normals[at] = value.normal;
}

}  // namespace daedal::cpu
