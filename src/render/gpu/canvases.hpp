// The textures that passes draw into, each made when it is first needed.
#pragma once

#include <array>
#include <memory>

#include "render/gpu/device.hpp"
#include "resources/target.hpp"

namespace daedal::gpu {

class Canvas {
 public:
  // The texture, made anew and with any content unless it already is as described. Throws
  // `ErrorKind::limit` if it is too large for the device.
  const Sampled& fit(Device& device, const CanvasDesc& desc);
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

// All that one target is drawn with.
struct TargetCanvases : DeviceCopy {
  static constexpr int max_levels = 16;

  Size size{};
  Canvas picture;
  Canvas depth;
  // Where a picture is drawn that has yet to be resolved or freed of its factor alpha.
  Canvas draft;
  Canvas multisampled_depth;
  // What glass shows. Its levels are drawn apart, since a pass cannot read what it draws into.
  Canvas backdrop;
  std::array<Canvas, max_levels> backdrop_levels;

  Canvas true_depth;
  Canvas true_ids;
  Canvas true_normals;
};

// A new size drops them all.
TargetCanvases& canvases_of(TargetResource& target);

}  // namespace daedal::gpu
