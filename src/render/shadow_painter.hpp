// Shadow maps that the CPU draws, for itself or for a GPU.
#pragma once

#include <cstddef>

#include "frame/snapshot.hpp"

namespace daedal {

// A frame's shadow layers, one under another. Strides count floats.
struct ShadowMaps {
  [[nodiscard]] float* layer(std::size_t number) const { return depths + number * layer_stride; }

  float* depths = nullptr;
  int side = 0;
  std::size_t row_stride = 0;
  std::size_t layer_stride = 0;
};

class ShadowPainter {
 public:
  ShadowPainter() = default;
  ShadowPainter(const ShadowPainter&) = delete;
  ShadowPainter& operator=(const ShadowPainter&) = delete;
  virtual ~ShadowPainter() = default;

  // Draws a frame's shadow views and no others. The maps last until the next frame.
  virtual ShadowMaps draw_shadows(const FrameSnapshot& frame) = 0;
};

}  // namespace daedal
