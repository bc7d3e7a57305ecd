// Records the pass that draws an overlay. Its quads and glyphs travel in the frame's stream.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>

#include "frame/overlay_plan.hpp"
#include "frame/snapshot.hpp"
#include "render/gpu/recording.hpp"

namespace daedal::gpu {

class OverlayRecorder {
 public:
  explicit OverlayRecorder(Recording& recording) : recording_(recording) {}

  // Once the view's picture is finished. Does nothing for a view without an overlay.
  void record(const ViewSnapshot& view, TargetCanvases& canvases);

 private:
  // The twin of the block `Overlay`.
  struct Uniforms {
    glm::vec2 picture_size{0.0F};
    std::int32_t first_quad = 0;
    std::int32_t first_mask = 0;
  };

  // These are for inside a pass.
  void draw_plan(const OverlayPlan& plan);
  // `filter` is that of the bound texture, if the quads are sprites.
  void draw_quads(std::span<const OverlayQuad> quads, std::optional<Filter> filter);
  void bind_source(const Sampled& texture);
  // Returns its first texel.
  std::int32_t add_to_table(std::span<const std::byte> bytes);

  Recording& recording_;
  std::map<std::optional<Filter>, std::unique_ptr<Pipeline>> pipelines_;
  Uniforms uniforms_;
};

}  // namespace daedal::gpu
