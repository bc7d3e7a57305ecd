// Drawing a snapshot on a GPU, in three steps: record every pass while staging what it reads, write
// all of that to the ring buffer at once, and issue the commands.
#include "render/gpu/gpu_renderer.hpp"

#include <utility>

#include "render/gpu/atlas.hpp"
#include "render/gpu/target_textures.hpp"
#include "render/gpu/view_recorder.hpp"

namespace daedal::gpu {
namespace {

class DeviceRenderer final : public GpuRenderer {
 public:
  explicit DeviceRenderer(std::unique_ptr<Device> device)
      : device_(std::move(device)), recording_(*device_), views_(recording_) {}

  [[nodiscard]] std::string device_name() const override { return device_->info().name; }
  [[nodiscard]] bool is_software() const override { return device_->info().is_software; }

  [[nodiscard]] DrawOrder draw_order() const override {
    return is_software() ? DrawOrder::front_to_back : DrawOrder::by_state;
  }

  void prepare(const MeshResource& mesh) override {
    const DeviceScope scope(*device_);
    upload_mesh(*device_, mesh, recording_.scratch);
  }

  void prepare(const TextureResource& texture) override {
    const DeviceScope scope(*device_);
    texture_copy(*device_, texture);
  }

  void render(const FrameSnapshot& frame) override { draw(frame, nullptr); }

  void render(const FrameSnapshot& frame, ShadowPainter& painter) override {
    draw(frame, frame.shadow_layer_count > 0 ? &painter : nullptr);
  }

  void render_batch(BatchSource& batch) override {
    const DeviceScope scope(*device_);
    atlas_.draw(batch);
  }

  void read(TargetResource& target) override {
    const DeviceScope scope(*device_);
    const TargetCanvases& canvases = canvases_of(target);
    if (!target.image_is_current) canvases.picture.read(*device_, target.image.pixels());
    if (!target.truth_is_current) {
      canvases.true_depth.read(*device_, std::span(target.truth.depth));
      canvases.true_ids.read(*device_, std::span(target.truth.ids));
      canvases.true_normals.read(*device_, std::span(target.truth.normals));
    }
    target.image_is_current = target.truth_is_current = true;
  }

  void read(TextureResource& texture) override {
    const DeviceScope scope(*device_);
    read_target_texture(*device_, texture);
  }

  void present(TargetResource& target, WindowSurface& window) override {
    const DeviceScope scope(*device_);
    const Size size = target.image.size();
    const Sampled& picture = canvases_of(target).picture.fit(*device_, {.size = size});
    const Size window_size = window.surface_size();
    if (size == window_size) return device_->present(picture);

    const Sampled& framed = framed_picture_.fit(*device_, {.size = window_size});
    device_->begin_pass({.colors = {&framed}, .clear_color = glm::vec4(0, 0, 0, 1)});
    device_->end_pass();
    device_->stretch(picture, framed, fitted_area(size, window_size));
    device_->present(framed);
  }

 private:
  void draw(const FrameSnapshot& frame, ShadowPainter* painter) {
    if (frame.views.empty()) return;
    const DeviceScope scope(*device_);
    recording_.stream.begin_frame();
    recording_.commands.clear();
    if (painter != nullptr) {
      views_.record_around_shadows(frame);
    } else {
      views_.record(frame);
    }
    recording_.stream.upload();
    issue_commands();
    if (painter != nullptr) {
      device_->submit();
      views_.fill_shadow_maps(painter->draw_shadows(frame), frame.shadow_layer_count);
      issue_commands();
    }
    // Only now, since a new size replaces canvases that the commands so far may have read.
    for (TextureResource* texture : frame.textures) {
      record_target_texture(recording_, *frame.views.back().target, *texture);
    }
    issue_commands();
    recording_.stream.mark_submitted(device_->submit());
    for (const ViewSnapshot& view : frame.views) {
      if (view.kind == ViewKind::color) view.target->image_is_current = false;
      if (view.kind == ViewKind::ground_truth) view.target->truth_is_current = false;
    }
  }

  void issue_commands() { recording_.commands.issue(*device_, recording_.stream); }

  std::unique_ptr<Device> device_;  // First, so that it outlives its objects.
  Recording recording_;
  ViewRecorder views_;
  Atlas atlas_{recording_, views_};
  Canvas framed_picture_;  // A picture of another size than its window's, as that shows it.
};

}  // namespace

std::unique_ptr<GpuRenderer> make_gpu_renderer(std::unique_ptr<Device> device) {
  return std::make_unique<DeviceRenderer>(std::move(device));
}

}  // namespace daedal::gpu
