// Records the passes that draw each kind of view.
#pragma once

#include "frame/snapshot.hpp"
#include "render/gpu/canvases.hpp"
#include "render/gpu/draw_recorder.hpp"
#include "render/shadow_painter.hpp"

namespace daedal::gpu {

class ViewRecorder {
 public:
  explicit ViewRecorder(Recording& recording) : recording_(recording), draws_(recording) {}

  void record(const FrameSnapshot& frame);
  // Records all but the shadow views, with a pause before the first pass that reads their maps.
  void record_around_shadows(const FrameSnapshot& frame);
  // In that pause.
  void fill_shadow_maps(const ShadowMaps& maps, int layers);

 private:
  // A view's places in the frame's stream. The last two may be empty.
  struct ViewBlocks {
    ByteRange view;
    ByteRange lights{};
    ByteRange shadow_layers{};
  };

  void record_shadow(const ViewSnapshot& view);
  PassDesc reflection_pass(const ViewSnapshot& view, int samples);
  void record_reflection(const ViewSnapshot& view);
  void record_ground_truth(const ViewSnapshot& view);
  void record_picture(const ViewSnapshot& view, bool awaits_shadows);
  const Sampled& record_backdrop(const Sampled& draft, int samples, int levels,
                                 TargetCanvases& canvases, std::optional<Size> part = std::nullopt);

  ViewBlocks stage_lit_view(const ViewSnapshot& view, const LightingVariant& variant);
  void begin_pass(const PassDesc& pass, const ViewSnapshot& view, const ViewBlocks& blocks);

  Recording& recording_;
  DrawRecorder draws_;
  Canvas shadow_canvas_;
  FilledCanvases filled_shadow_canvases_;
  Sampled* shadow_maps_ = nullptr;  // Null in a frame without shadows.
};

}  // namespace daedal::gpu
