// The post effects of the CPU's renderers: ambient occlusion, depth of field, motion blur, bloom.
#pragma once

#include "render/cpu/post/post_frame.hpp"

namespace daedal::cpu {

// A renderer calls these in their order. It may add different blocks from different threads. Each
// `corner` is a block's top left pixel.
class PostChain {
 public:
  explicit PostChain(std::size_t simd_target);

  // For a colour view that has a `PostPlan`.
  void begin(const ViewSnapshot& view);
  // Every block of the picture, with its excess, and with alpha if the view is transparent. Depths
  // are metres along the view axis, and `post::sky_depth` where nothing is. The last call counts.
  void add_block(glm::ivec2 corner, const LightBlock& colors, const BlockArray<float>& depths) {
    kernels_.add_block(frame_, corner, colors, depths);
  }
  // What shows of `PostPlan::guide`.
  void add_guide(glm::ivec2 corner, const GuideBlock& guide) {
    kernels_.add_guide(frame_, corner, guide);
  }
  [[nodiscard]] const PostPlan& plan() const { return frame_.plan(); }
  // Writes the target's picture.
  void finish(ThreadPool& threads) { kernels_.finish(frame_, threads); }

 private:
  PostKernels kernels_;
  PostFrame frame_;
};

}  // namespace daedal::cpu
