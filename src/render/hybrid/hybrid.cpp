// Sharing frames between the native renderer and the GPU renderer. Each keeps its own copies of
// the resources that it draws.
#include "render/hybrid/hybrid.hpp"

#include <optional>
#include <string>
#include <utility>

#include "core/fail.hpp"
#include "render/gpu/opengl/opengl.hpp"
#include "render/gpu/vulkan/vulkan.hpp"

namespace daedal {
namespace {

std::unique_ptr<GpuRenderer> make_headless_renderer(Backend api) {
  if (api == Backend::vulkan) return make_vulkan_renderer(nullptr);
  return make_opengl_renderer(nullptr, false);
}

class HybridRenderer final : public Renderer {
 public:
  HybridRenderer(Backend api, std::unique_ptr<CpuRenderer> cpu, std::unique_ptr<GpuRenderer> gpu)
      : api_(api), cpu_(std::move(cpu)), gpu_(std::move(gpu)) {}

  [[nodiscard]] std::string device_name() const override {
    return fmt::format("{} and {} through {}", cpu_->device_name(), gpu_->device_name(),
                       api_ == Backend::vulkan ? "Vulkan" : "OpenGL");
  }

  [[nodiscard]] DrawOrder draw_order() const override { return gpu_->draw_order(); }

  void prepare(const MeshResource& mesh) override {
    cpu_->prepare(mesh);
    gpu_->prepare(mesh);
  }

  // The CPU may never read a texture, so it lays one out only when it first does.
  void prepare(const TextureResource& texture) override { gpu_->prepare(texture); }

  void prepare_all(std::span<const MeshResource* const> meshes,
                   std::span<const TextureResource* const> textures) override {
    cpu_->prepare_all(meshes, {});
    gpu_->prepare_all(meshes, textures);
  }

  // The GPU renderer uploads a texture that the CPU has changed when it next draws with it.
  void render(const FrameSnapshot& frame) override {
    if (frame.textures.empty()) {
      gpu_->render(frame, *cpu_);
    } else {
      cpu_->render(frame);
    }
  }

  void render_batch(BatchSource& batch) override { gpu_->render_batch(batch); }

  void read(TargetResource& target) override { gpu_->read(target); }
  void read(TextureResource& texture) override { gpu_->read(texture); }

  void present(TargetResource& target, WindowSurface& window) override {
    gpu_->present(target, window);
  }

 private:
  Backend api_;
  std::unique_ptr<CpuRenderer> cpu_;
  std::unique_ptr<GpuRenderer> gpu_;
};

}  // namespace

Backend choose_hybrid_api() {
  std::optional<Backend> software;
  std::string reasons;
  for (const Backend api : {Backend::vulkan, Backend::opengl}) {
    try {
      if (!make_headless_renderer(api)->is_software()) return api;
      if (!software) software = api;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::unavailable) throw;
      reasons += fmt::format(". {}", error.what());
    }
  }
  if (!software) fail(ErrorKind::unavailable, "hybrid needs Vulkan or OpenGL{}", reasons);
  return *software;
}

std::unique_ptr<Renderer> make_hybrid_renderer(Backend api, std::unique_ptr<CpuRenderer> cpu,
                                               std::unique_ptr<GpuRenderer> gpu) {
  return std::make_unique<HybridRenderer>(api, std::move(cpu), std::move(gpu));
}

}  // namespace daedal
