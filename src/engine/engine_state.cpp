#include "engine/engine_state.hpp"

#include <algorithm>

#include "core/float_mode.hpp"
#include "engine/model_loading.hpp"
#include "platform/cores.hpp"
#include "render/cpu/native.hpp"
#include "render/gpu/opengl/opengl.hpp"
#include "render/gpu/vulkan/vulkan.hpp"
#include "render/hybrid/hybrid.hpp"

namespace daedal {
namespace {

constexpr int max_threads = 256;

int thread_count(int requested) {
  if (requested < 0 || requested > max_threads) {
    fail(ErrorKind::invalid_argument, "threads must be from 0 to {}, not {}", max_threads,
         requested);
  }
  return requested == 0 ? std::min(core_count(), max_threads) : requested;
}

}  // namespace

EngineState::EngineState(const EngineDesc& desc)
    : requested_backend_(desc.backend),
      threads_(thread_count(desc.threads)),
      simd_(choose_simd_target(desc.simd)),
      store_([this](TargetResource& target) { fetch(target); }, model_resource_type(*this)),
      resources_(store_.registry()),
      frame_builder_(store_) {
  store_.fetch_texture = [this](TextureResource& texture) {
    if (!texture.levels_are_current) renderer_->read(texture);
  };
  if (is_gpu_backend(desc.backend)) {
    use_gpu(desc.backend, nullptr);
  } else {
    use_native();
  }
}

EngineState::~EngineState() = default;

void EngineState::drop_renderer() {
  store_.registry().check_not_frozen();
  if (renderer_) store_.drop_device_copies();
  renderer_.reset();
}

void EngineState::use_native() {
  drop_renderer();
  renderer_ = make_native_renderer(threads_, simd_);
  backend_ = Backend::native;
}

void EngineState::use_gpu(Backend backend, WindowSurface* window) {
  const bool hardware_only = requested_backend_ == Backend::automatic;
  drop_renderer();
  try {
    if (backend == Backend::hybrid) {
      renderer_ = make_hybrid_renderer(graphics_api_of(backend), window, threads_, simd_);
    } else {
      renderer_ = backend == Backend::vulkan ? make_vulkan_renderer(window)
                                             : make_opengl_renderer(window, hardware_only);
    }
    backend_ = backend;
  } catch (...) {
    use_native();
    throw;
  }
}

Backend EngineState::graphics_api_of(Backend backend) {
  if (backend != Backend::hybrid) return backend;
  if (!hybrid_api_) hybrid_api_ = choose_hybrid_api();
  return *hybrid_api_;
}

Texture EngineState::load_texture(const std::filesystem::path& path, const TextureDesc& desc) {
  const Texture texture = store_.load_texture(path, desc);
  const StandardFloatMode float_mode;
  renderer_->prepare(store_.get(texture));
  return texture;
}

FrameStats EngineState::render(SceneGraph& scene, const View& view, TargetResource& target) {
  store_.registry().check_not_frozen();
  if (&scene.store() != &store_) {
    fail(ErrorKind::invalid_argument, "the scene belongs to another engine");
  }
  const StandardFloatMode float_mode;
  renderer_->render(frame_builder_.build(scene, view, target, renderer_->draw_order()));
  scene.end_frame();
  return frame_builder_.stats();
}

void EngineState::fetch(TargetResource& target) {
  if (!target.image_is_current || !target.truth_is_current) renderer_->read(target);
}

void EngineState::present(Target target, WindowSurface& window) {
  store_.registry().restore();
  renderer_->present(store_.get(target), window);
}

EngineInfo EngineState::info() const {
  return {backend_, renderer_->device_name(), simd_, threads_};
}

}  // namespace daedal
