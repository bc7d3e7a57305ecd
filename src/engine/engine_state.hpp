// The inside of an engine, which joins the layers.
#pragma once

#include <daedal/engine.hpp>
#include <memory>
#include <optional>
#include <string>

#include "core/float_mode.hpp"
#include "frame/frame_builder.hpp"
#include "render/renderer.hpp"
#include "resources/store.hpp"

namespace daedal {

inline bool is_gpu_backend(Backend backend) {
  return backend == Backend::opengl || backend == Backend::vulkan || backend == Backend::hybrid;
}

class EngineState {
 public:
  explicit EngineState(const EngineDesc& desc);
  EngineState(const EngineState&) = delete;
  EngineState& operator=(const EngineState&) = delete;
  ~EngineState();

  [[nodiscard]] Backend requested_backend() const { return requested_backend_; }
  // These change the back end; every handle stays valid, and every target keeps its picture.
  void use_native();
  // See `make_opengl_renderer` and `make_vulkan_renderer`. If it throws, the engine is on `native`.
  // Only OpenGL is ever tried for `automatic`, and there it must have a GPU.
  void use_gpu(Backend backend, WindowSurface* window);
  // `opengl` or `vulkan`: the one that a GPU back end draws with. Throws if `hybrid` has neither.
  Backend graphics_api_of(Backend backend);

  // Adds a mesh or texture, ready to draw.
  template <typename T>
  Handle<T> create_prepared(T resource, std::string_view name) {
    store_.registry().check_not_frozen();
    const StandardFloatMode float_mode;
    renderer_->prepare(resource);
    return store_.create(std::move(resource), name);
  }
  Texture load_texture(const std::filesystem::path& path, const TextureDesc& desc);

  FrameStats render(SceneGraph& scene, const View& view, TargetResource& target);
  // Brings a target's latest frame into its image and its ground truth.
  void fetch(TargetResource& target);
  void present(Target target, WindowSurface& window);

  [[nodiscard]] EngineInfo info() const;
  [[nodiscard]] ResourceStore& store() { return store_; }
  [[nodiscard]] Renderer& renderer() { return *renderer_; }
  [[nodiscard]] Resources& resources() { return resources_; }

  bool has_window = false;  // There is one renderer, so there can be only one window.

 private:
  void drop_renderer();

  Backend requested_backend_;
  Backend backend_ = Backend::native;
  std::optional<Backend> hybrid_api_;  // Chosen once, since that tries each driver.
  int threads_;
  std::string simd_;
  std::unique_ptr<Renderer> renderer_;  // Outlives the store, which holds its device copies.
  ResourceStore store_;
  Resources resources_;
  FrameBuilder frame_builder_;
};

}  // namespace daedal
