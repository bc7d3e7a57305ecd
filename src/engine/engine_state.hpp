// The inside of an engine, which joins the layers. backend_changes.cpp has all that replaces its
// renderer.
#pragma once

#include <chrono>
#include <daedal/engine.hpp>
#include <memory>
#include <optional>
#include <string>

#include "core/float_mode.hpp"
#include "engine/attached_window.hpp"
#include "engine/view_batch.hpp"
#include "frame/frame_builder.hpp"
#include "render/device_lost.hpp"
#include "render/gpu/gpu_renderer.hpp"
#include "resources/store.hpp"

namespace daedal {

// See `make_opengl_renderer` and `make_vulkan_renderer`.
std::unique_ptr<GpuRenderer> make_device_renderer(Backend api, WindowSurface* window,
                                                  bool hardware_only);

class EngineState {
 public:
  explicit EngineState(const EngineDesc& desc);
  EngineState(const EngineState&) = delete;
  EngineState& operator=(const EngineState&) = delete;
  ~EngineState();

  static EngineState& of(Engine& engine) { return *engine.state_; }

  // These change the renderer; every handle stays valid, and every target keeps its picture.
  void set_backend(Backend backend);
  [[nodiscard]] Backend backend() const { return backend_; }
  // There is one renderer, so there can be only one window.
  void attach(AttachedWindow& window);
  void detach_window();
  [[nodiscard]] bool has_window() const { return window_ != nullptr; }

  // Makes device copies now, so that no frame has to, and throws for what the device cannot hold.
  // The resources need not be in the store yet.
  void prepare(std::span<const MeshResource* const> meshes,
               std::span<const TextureResource* const> textures);
  void prepare(const MeshResource& mesh);
  void prepare(const TextureResource& texture);

  // Adds a mesh or texture, ready to draw.
  template <typename T>
  Handle<T> create_prepared(T resource, std::string_view name) {
    store_.registry().check_not_frozen();
    prepare(resource);
    return store_.create(std::move(resource), name);
  }

  std::unique_ptr<SceneGraph> create_scene();
  // Those that still live.
  [[nodiscard]] std::vector<SceneGraph*> scenes() const;

  FrameStats render(SceneGraph& scene, const View& view, Target target);
  // The one to fill and then draw.
  ViewBatch& batch();
  FrameStats render(ViewBatch& batch, bool culls_by_occlusion);
  // Brings a target's latest frame into its image and its ground truth.
  TargetResource& fetch(Target target);
  // The same, but it throws if that frame was lost for good.
  TargetResource& read(Target target);
  void present(Target target);

  [[nodiscard]] EngineInfo info() const;
  [[nodiscard]] Files& files() { return files_; }
  [[nodiscard]] ResourceStore& store() { return store_; }
  [[nodiscard]] Resources& resources() { return resources_; }

  // Tests put devices that fail behind this.
  std::function<decltype(make_device_renderer)> device_renderer = make_device_renderer;

 private:
  // Runs `work`, which uses the renderer, and runs it again on a new device if that is lost. The
  // application's hooks run in between, so it must find resources by their handles each time.
  template <typename Work>
  void with_device(const Work& work) {
    if (is_busy_) return work();  // Only the outermost call can replace the renderer.
    const Busy busy(is_busy_);
    while (true) {
      try {
        recover();
        return work();
      } catch (const DeviceLost& loss) {
        note_loss(loss);
      }
    }
  }

  struct Busy {
    explicit Busy(bool& its_flag) : flag(its_flag) { flag = true; }
    ~Busy() { flag = false; }
    bool& flag;
  };

  void draw(SceneGraph& scene, const View& view, Target target, const CallbackResults& known,
            const OverlayList* overlay);
  // Gives the frame builder the native renderer, which is started if another back end draws.
  void lend_occluder_painter();
  // Like `fetch`, but a lost device is only noted.
  void salvage(TargetResource& target);
  void salvage(TextureResource& texture);

  // `opengl` or `vulkan` for `hybrid`, which throws if there is neither; else the back end itself.
  Backend api_of(Backend backend);
  void start(Backend backend, bool hardware_only = false);
  void start_requested(Backend backend);
  void install(std::unique_ptr<Renderer> renderer);

  void note_loss(const DeviceLost& loss);
  void recover();
  void replace_lost_device();
  [[nodiscard]] bool may_try_again();
  void redraw_lost_targets();

  Backend requested_backend_;
  Backend backend_ = Backend::native;
  std::optional<Backend> hybrid_api_;  // Chosen once, since that tries each driver.
  int threads_;
  std::string simd_;
  Files files_;
  std::unique_ptr<Renderer> renderer_;  // Outlives the store, which holds its device copies.
  ResourceStore store_;
  Resources resources_;
  FrameBuilder frame_builder_;
  std::unique_ptr<CpuRenderer> occluder_painter_;
  std::unique_ptr<ViewBatch> batch_;
  std::vector<std::weak_ptr<SceneGraph>> scenes_;
  AttachedWindow* window_ = nullptr;
  std::uint64_t frames_drawn_ = 0;

  bool is_busy_ = false;
  std::optional<std::string> loss_;  // Its cause, until there is a new device.
  bool awaits_restoring_ = false;
  int recent_tries_ = 0;  // At a new device.
  std::chrono::steady_clock::time_point latest_try_;
};

}  // namespace daedal
