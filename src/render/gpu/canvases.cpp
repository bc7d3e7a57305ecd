// Making and keeping canvases.
#include "render/gpu/canvases.hpp"

#include "render/gpu/device_limits.hpp"

namespace daedal::gpu {

Sampled& Canvas::fit(Device& device, const CanvasDesc& desc) {
  if (!texture_ || desc != desc_) {
    check_fits(device, desc.layers > 0 ? "shadow map" : "target", desc.size,
               device.info().max_canvas_side);
    texture_ = device.create_canvas(desc);
    desc_ = desc;
  }
  return *texture_;
}

Sampled& FilledCanvases::next(Device& device, CanvasDesc desc) {
  desc.is_filled = true;
  latest_ = (latest_ + 1) % canvases_.size();
  return canvases_.at(latest_).fit(device, desc);
}

TargetCanvases& canvases_of(TargetResource& target) {
  std::unique_ptr<DeviceCopy>& slot = target.copies.gpu;
  if (!slot || static_cast<TargetCanvases&>(*slot).size != target.image.size()) {
    slot = std::make_unique<TargetCanvases>();
  }
  auto& canvases = static_cast<TargetCanvases&>(*slot);
  canvases.size = target.image.size();
  return canvases;
}

}  // namespace daedal::gpu
