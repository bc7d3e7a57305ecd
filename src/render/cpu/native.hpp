// The way into the native back end.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "frame/occluder_painter.hpp"
#include "render/renderer.hpp"
#include "render/shadow_painter.hpp"

namespace daedal {

namespace cpu {
class PostChain;
}

class CpuRenderer : public Renderer, public ShadowPainter, public OccluderPainter {
 public:
  // For any renderer's colour view with post effects. The chain takes all of its blocks in between.
  // Its frame must have gone through `draw_shadows`.
  virtual cpu::PostChain& begin_post(const ViewSnapshot& view) = 0;
  virtual void finish_post(const FrameSnapshot& snapshot) = 0;
};

// `requested` if this machine runs it, or the best one if that is empty; else it throws.
std::string choose_simd_target(std::string_view requested);

std::unique_ptr<CpuRenderer> make_native_renderer(int threads, std::string_view simd_target);

}  // namespace daedal
