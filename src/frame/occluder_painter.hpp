// What occlusion culling needs of a rasteriser.
#pragma once

#include <span>

#include "frame/snapshot.hpp"

namespace daedal {

class OccluderPainter {
 public:
  OccluderPainter() = default;
  OccluderPainter(const OccluderPainter&) = delete;
  OccluderPainter& operator=(const OccluderPainter&) = delete;
  virtual ~OccluderPainter() = default;

  // Draws the depth of a shadow view's draws, which are solid and not posed, at each of its
  // samples. Each of `DepthPyramid`'s finest cells gets the farthest depth in it.
  virtual void draw_occluders(const ViewSnapshot& view, std::span<float> cells) = 0;
};

}  // namespace daedal
