// Drawing a snapshot on a GPU, in three steps: record every pass while staging what it reads, write
// all of that to the ring buffer at once, and issue the commands.
#include "render/gpu/gpu_renderer.hpp"

#include <utility>

#include "render/gpu/view_recorder.hpp"

namespace daedal::gpu {
namespace {

class GpuRenderer final : public Renderer {
 public:
  explicit GpuRenderer(std::unique_ptr<Device> device)
      : device_(std::move(device)), recording_(*device_), views_(recording_) {}

  [[nodiscard]] std::string device_name() const override { return device_->info().name; }

  [[nodiscard]] DrawOrder draw_order() const override {
    return device_->info().is_software ? DrawOrder::front_to_back : DrawOrder::by_state;
  }

  void prepare(const MeshResource& mesh) override {
    const DeviceScope scope(*device_);
    upload_mesh(*device_, mesh, recording_.scratch);
  }

  void prepare(const TextureResource& texture) override {
    const DeviceScope scope(*device_);
    texture_copy(*device_, texture);
  }

  void render(const FrameSnapshot& frame) override {
    if (frame.views.empty()) return;
    const DeviceScope scope(*device_);
    recording_.stream.begin_frame();
    recording_.commands.clear();
    views_.record(frame);
    recording_.stream.upload();
    recording_.commands.issue(*device_, recording_.stream);
    recording_.stream.mark_submitted(device_->submit());
    for (const ViewSnapshot& view : frame.views) {
      if (view.kind == ViewKind::color) view.target->image_is_current = false;
      if (view.kind == ViewKind::ground_truth) view.target->truth_is_current = false;
    }
  }

  // Where a canvas is missing the frame went with the device, and the one before it has to do.
  void read(TargetResource& target) override {
    const DeviceScope scope(*device_);
    const TargetCanvases& canvases = canvases_of(target);
    if (!std::exchange(target.image_is_current, true)) {
      canvases.picture.read(*device_, target.image.pixels());
    }
    if (!std::exchange(target.truth_is_current, true)) {
      canvases.true_depth.read(*device_, std::span(target.truth.depth));
      canvases.true_ids.read(*device_, std::span(target.truth.ids));
      canvases.true_normals.read(*device_, std::span(target.truth.normals));
    }
  }

  void present(TargetResource& target, WindowSurface& /*window*/) override {
    const DeviceScope scope(*device_);
    device_->present(canvases_of(target).picture.fit(*device_, {.size = target.image.size()}));
  }

 private:
  std::unique_ptr<Device> device_;  // First, so that it outlives its objects.
  Recording recording_;
  ViewRecorder views_;
};

}  // namespace

std::unique_ptr<Renderer> make_gpu_renderer(std::unique_ptr<Device> device) {
  return std::make_unique<GpuRenderer>(std::move(device));
}

}  // namespace daedal::gpu
