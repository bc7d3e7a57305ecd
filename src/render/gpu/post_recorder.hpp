// Records the passes of a view's post effects.
#pragma once

#include <initializer_list>

#include "frame/post_plan.hpp"
#include "render/gpu/canvases.hpp"
#include "render/gpu/draw_recorder.hpp"
#include "render/gpu/post_pipelines.hpp"

namespace daedal::gpu {

class PostRecorder {
 public:
  PostRecorder(Recording& recording, DrawRecorder& draws) : recording_(recording), draws_(draws) {}

  // What a view with post effects draws into: colours, their excess, and depth that can be read.
  static PassDesc picture_pass(Device& device, TargetCanvases& canvases, Size size, int samples,
                               const std::optional<glm::vec4>& background);
  // Goes on from that pass, and ends with the target's picture.
  void record(const ViewSnapshot& view, const PassDesc& drawn, TargetCanvases& canvases);

 private:
  // Colours times alpha, and their excess. The target's picture has only the first.
  struct Light {
    const Sampled* colors;
    const Sampled* excess;
  };

  void resolve(const PassDesc& drawn);
  void find_geometry(const PassDesc& drawn);
  void record_guide(const PassDesc& attached);
  void occlude(bool is_last);
  void defocus(bool is_last);
  void streak(bool is_last);
  void bloom();

  const Sampled* fit(Canvas& canvas, Size size, Format format, int samples = 1);
  Light fit(LightCanvases& canvases, Size size);
  Light next_light(bool is_last);
  // Both return their outputs.
  Light pass(PostStep step, std::initializer_list<const Sampled*> inputs, Light outputs);
  const Sampled* pass(PostStep step, std::initializer_list<const Sampled*> inputs,
                      const Sampled* output);

  Recording& recording_;
  DrawRecorder& draws_;
  PostPipelines pipelines_;

  // Of the view that is being recorded.
  const ViewSnapshot* view_ = nullptr;
  TargetCanvases* canvases_ = nullptr;
  int samples_ = 1;
  ByteRange view_uniforms_;
  ByteRange numbers_;
  const Sampled* geometry_ = nullptr;
  Light light_{};
  std::size_t turn_ = 0;  // The canvases that the next effect draws into.
};

}  // namespace daedal::gpu
