// Records the passes that draw each kind of view.
#pragma once

#include "frame/snapshot.hpp"
#include "render/gpu/canvases.hpp"
#include "render/gpu/draw_recorder.hpp"
#include "render/gpu/overlay_recorder.hpp"
#include "render/gpu/post_recorder.hpp"
#include "render/gpu/tactics.hpp"
#include "render/shadow_painter.hpp"

namespace daedal::gpu {

// How many levels of the backdrop the view's glass can read; 0 without glass.
int backdrop_levels_read(const ViewSnapshot& view);
// Nothing if the sky covers every pixel that surfaces leave.
std::optional<glm::vec4> background_of(const ViewSnapshot& view);

class ViewRecorder {
 public:
  explicit ViewRecorder(Recording& recording)
      : recording_(recording), draws_(recording), post_(recording, draws_), overlay_(recording) {}

  void record(const FrameSnapshot& frame);
  // Records all but the shadow views, with a pause before the first pass that reads their maps.
  void record_around_shadows(const FrameSnapshot& frame);
  // In that pause.
  void fill_shadow_maps(const ShadowMaps& maps, int layers);

  // The steps of a picture and of a ground truth, for canvases of `size` that hold many of them.
  PassDesc picture_pass(const ViewSnapshot& view, TargetCanvases& canvases, Size size);
  // A picture or a reflection, inside its pass. `canvases` lend the backdrop, if there is glass.
  void record_lit_view(const ViewSnapshot& view, const PassDesc& pass, TargetCanvases& canvases,
                       bool awaits_shadows);
  void finish_picture(const PassDesc& pass, TargetCanvases& canvases, Size size, int samples,
                      bool transparent);
  PassDesc ground_truth_pass(const GroundTruth& truth, TargetCanvases& canvases, Canvas& depth,
                             Size size);
  void record_ground_truth_in_pass(const ViewSnapshot& view);

 private:
  // A view's places in the frame's stream. The last two may be empty.
  struct ViewBlocks {
    ByteRange view;
    ByteRange lights{};
    ByteRange shadow_layers{};
  };

  [[nodiscard]] int samples_drawn(int wanted) const;
  void record_shadow(const ViewSnapshot& view);
  PassDesc reflection_pass(const ViewSnapshot& view);
  void record_reflection(const ViewSnapshot& view);
  void record_ground_truth(const ViewSnapshot& view);
  void record_picture(const ViewSnapshot& view, bool awaits_shadows);
  const Sampled& record_backdrop(const ViewSnapshot& view, const Sampled& draft, int levels,
                                 TargetCanvases& canvases);

  ListVariant lit_variant(const ViewSnapshot& view, const Tactics& tactics);
  ViewBlocks stage_lit_view(const ViewSnapshot& view, const LightingVariant& variant);
  void begin_pass(const PassDesc& pass, const ViewSnapshot& view, const ViewBlocks& blocks);
  void bind_view(const ViewSnapshot& view, const ViewBlocks& blocks);

  Recording& recording_;
  DrawRecorder draws_;
  PostRecorder post_;
  OverlayRecorder overlay_;
  Canvas shadow_canvas_;
  FilledCanvases filled_shadow_canvases_;
  Sampled* shadow_maps_ = nullptr;  // Null in a frame without shadows.
};

}  // namespace daedal::gpu
