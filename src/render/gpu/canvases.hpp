// The textures that passes draw into, each made when it is first needed.
#pragma once

#include <array>
#include <memory>

#include "frame/mirror.hpp"
#include "frame/post_plan.hpp"
#include "render/gpu/device.hpp"
#include "resources/target.hpp"

namespace daedal::gpu {

class Canvas {
 public:
  // The texture, made anew and with any content unless it already is as described. Throws
  // `ErrorKind::limit` if it is too large for the device.
  Sampled& fit(Device& device, const CanvasDesc& desc);
  // Copies its pixels, if it exists and has as many.
  template <typename T>
  void read(Device& device, std::span<T> pixels) const {
    const auto count = static_cast<std::size_t>(desc_.size.width) * desc_.size.height;
    if (texture_ && pixels.size() == count) device.read(*texture_, std::as_writable_bytes(pixels));
  }

  [[nodiscard]] const CanvasDesc& desc() const { return desc_; }

 private:
  std::unique_ptr<Sampled> texture_;
  CanvasDesc desc_;
};

// A canvas whose levels are drawn apart and copied in, since a pass cannot read what it draws into.
struct MipCanvases {
  static constexpr int max_levels = 16;

  Canvas whole;
  std::array<Canvas, max_levels> levels;
};

// Canvases that the CPU fills in turn, so that it can fill one while the GPU still reads the other.
class FilledCanvases {
 public:
  // As `Canvas::fit`, for the one whose turn it is.
  Sampled& next(Device& device, CanvasDesc desc);
  [[nodiscard]] const CanvasDesc& latest_desc() const { return canvases_.at(latest_).desc(); }

 private:
  std::array<Canvas, 2> canvases_;
  std::size_t latest_ = 0;
};

struct LightCanvases {
  Canvas colors;
  Canvas excess;
};

// For post effects; post_recorder.cpp shows what goes where.
struct PostCanvases {
  Canvas excess;  // These two go with the draft.
  Canvas depth;
  Canvas guide;
  Canvas guide_depth;
  Canvas geometry;
  std::array<LightCanvases, 2> between;
  std::array<Canvas, 2> occlusion;
  std::array<Canvas, 2> tiles;
  LightCanvases texels;
  LightCanvases blurred;
  std::array<Canvas, post::max_bloom_levels> glow;
  std::array<Canvas, post::max_bloom_levels> summed_glow;
};

// All that one target is drawn with.
struct TargetCanvases : DeviceCopy {
  Canvas& depth_with(int samples) { return samples > 1 ? multisampled_depth : depth; }

  Size size{};
  Canvas picture;
  Canvas depth;
  // Where a picture is drawn that has yet to be resolved or freed of its factor alpha.
  Canvas draft;
  Canvas multisampled_depth;
  MipCanvases backdrop;  // What glass shows.
  PostCanvases post;
  Canvas overlaid;  // Where a transparent picture takes its overlay.

  Canvas true_depth;
  Canvas true_ids;
  Canvas true_normals;
};

// All that reflection views are drawn with. Each takes the top left of canvases that only grow.
struct MirrorCanvases {
  TargetCanvases shared;
  // By `Mirror::number`. Only a bent mirror keeps its depth.
  std::array<Canvas, Mirror::max_count> colors;
  std::array<Canvas, Mirror::max_count> depths;
  // Those two as the frame has drawn them.
  std::array<const Sampled*, Mirror::max_count> drawn_colors{};
  std::array<const Sampled*, Mirror::max_count> drawn_depths{};
};

// A new size drops them all.
TargetCanvases& canvases_of(TargetResource& target);

}  // namespace daedal::gpu
