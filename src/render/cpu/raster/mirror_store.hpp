// Where the native renderer draws a frame's reflection views, and keeps them for later ones to
// read.
#pragma once

#include <array>

#include "frame/mirror.hpp"
#include "render/cpu/raster/backdrop.hpp"

namespace daedal::cpu {

class MirrorStore {
 public:
  // The view as a picture, whose target serves each in turn from its top left corner.
  ViewSnapshot begin(const ViewSnapshot& reflection);
  // Room for a bent mirror's depth, as a shadow view with the layer 0 writes it.
  ShadowMaps depths_of(const Mirror& mirror);
  // Takes the picture that `frame` has drawn.
  void keep(const RasterFrame& frame, ThreadPool& threads);

  // By `Mirror::number`.
  [[nodiscard]] const MirrorImage* images() const { return images_.data(); }

 private:
  TargetResource target_;
  std::array<Backdrop, Mirror::max_count> colors_;
  std::array<HugePageVector<float>, Mirror::max_count> depths_;
  std::array<MirrorImage, Mirror::max_count> images_{};
};

}  // namespace daedal::cpu
