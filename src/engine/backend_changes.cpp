// Replacing an engine's renderer: on request, for a window, and after the loss of its device.
#include <algorithm>
#include <thread>

#include "engine/engine_state.hpp"
#include "engine/last_frame.hpp"
#include "render/cpu/native.hpp"
#include "render/cpu/trace/trace.hpp"
#include "render/gpu/opengl/opengl.hpp"
#include "render/gpu/vulkan/vulkan.hpp"
#include "render/hybrid/hybrid.hpp"

namespace daedal {
namespace {

using namespace std::chrono_literals;

// A frame that hangs a GPU would hang each new device too.
constexpr int max_recent_tries = 5;
// Tries count as recent until none has been needed for this long.
constexpr auto calm_time = 60s;
// For a driver that is still resetting. It doubles with each try, to about 1.5 s in all.
constexpr auto first_pause = 50ms;

SurfaceKind surface_kind_for(Backend api) {
  if (api == Backend::native || api == Backend::trace) return SurfaceKind::memory;
  return api == Backend::opengl ? SurfaceKind::opengl : SurfaceKind::vulkan;
}

}  // namespace

std::unique_ptr<GpuRenderer> make_device_renderer(Backend api, WindowSurface* window,
                                                  bool hardware_only) {
  return api == Backend::vulkan ? make_vulkan_renderer(window)
                                : make_opengl_renderer(window, hardware_only);
}

void EngineState::install(std::unique_ptr<Renderer> renderer) {
  if (renderer_) store_.drop_device_copies();
  renderer_ = std::move(renderer);
}

Backend EngineState::api_of(Backend backend) {
  if (backend != Backend::hybrid) return backend;
  if (!hybrid_api_) hybrid_api_ = choose_hybrid_api();
  return *hybrid_api_;
}

// The old renderer goes only once there is a new one, so a failure changes nothing.
void EngineState::start(Backend backend, bool hardware_only) {
  const Backend api = api_of(backend);
  const auto move_in = [&](WindowSurface* surface) {
    if (backend == Backend::hybrid) {
      install(make_hybrid_renderer(api, make_native_renderer(threads_, simd_),
                                   device_renderer(api, surface, hardware_only)));
    } else if (backend == Backend::trace) {
      install(make_trace_renderer(threads_, simd_));
    } else if (backend != Backend::native) {
      install(device_renderer(api, surface, hardware_only));
    } else if (!renderer_ || backend_ != Backend::native || loss_) {
      install(make_native_renderer(threads_, simd_));
    }
    backend_ = backend;
  };
  if (window_ == nullptr) return move_in(nullptr);
  window_->replace_surface(surface_kind_for(api), move_in);
}

void EngineState::start_requested(Backend backend) {
  if (backend != Backend::automatic) return start(backend);
  try {
    if (window_ != nullptr) return start(Backend::opengl, true);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::unavailable) throw;
  }
  start(Backend::native);
}

void EngineState::set_backend(Backend backend) {
  store_.registry().check_not_in_callback();
  if (is_busy_) fail(ErrorKind::invalid_argument, "the back end is already being changed");
  if (backend != backend_ || loss_) {
    const Busy busy(is_busy_);
    awaits_restoring_ = true;
    store_.registry().disable();
    try {
      start_requested(backend);
    } catch (const Error&) {
      if (!loss_) store_.registry().restore();
      throw;
    }
    loss_.reset();
  }
  requested_backend_ = backend;
  recent_tries_ = 0;
  with_device([] {});
}

void EngineState::attach(AttachedWindow& window) {
  store_.registry().check_not_in_callback();
  window_ = &window;
  try {
    start_requested(requested_backend_);
  } catch (...) {
    window_ = nullptr;
    throw;
  }
}

void EngineState::detach_window() {
  window_ = nullptr;
  try {
    start_requested(requested_backend_);
  } catch (const Error&) {
    start(Backend::native);  // The driver draws only in windows, or has stopped.
  }
}

// After this no target or texture has anything left to read from the device.
void EngineState::note_loss(const DeviceLost& loss) {
  loss_ = loss.what();
  awaits_restoring_ = true;
  store_.for_each<TargetResource>([this](TargetResource& target) {
    for (const Texture handle : target.textures) {
      TextureResource* texture = store_.find(handle);
      if (texture != nullptr && !texture->levels_are_current) texture->assign(target.image);
    }
    if (target.is_current()) return;
    target.image_is_current = target.truth_is_current = true;
    if (!target.last_frame) return;
    LastFrame& frame = *target.last_frame;
    frame.awaits_redraw = true;
    frame.is_lost = frame.is_lost || frame.changes != store_.registry().changes();
  });
  store_.for_each<TextureResource>(
      [](TextureResource& texture) { texture.levels_are_current = true; });
}

void EngineState::recover() {
  while (loss_ || awaits_restoring_) {
    if (loss_) replace_lost_device();
    store_.registry().restore();
    redraw_lost_targets();
    awaits_restoring_ = false;
  }
}

void EngineState::replace_lost_device() {
  install(make_native_renderer(1, simd_));  // It serves the hooks while there is no device.
  store_.registry().disable();
  const bool is_automatic = requested_backend_ == Backend::automatic;
  while (may_try_again()) {
    try {
      start(backend_, is_automatic);
      return loss_.reset();
    } catch (const Error& error) {
      loss_ = error.what();
      std::this_thread::sleep_for(first_pause * (1 << (recent_tries_ - 1)));
    }
  }
  if (!is_automatic) {
    fail(ErrorKind::unavailable, "the {} device is lost, and {} tries gave none that lasts: {}",
         to_string(backend_), max_recent_tries, *loss_);
  }
  start(Backend::native);
  loss_.reset();
}

bool EngineState::may_try_again() {
  const auto now = std::chrono::steady_clock::now();
  if (now - latest_try_ > calm_time) recent_tries_ = 0;
  if (recent_tries_ == max_recent_tries) return false;
  ++recent_tries_;
  latest_try_ = now;
  return true;
}

// In their first order, since one may show another.
void EngineState::redraw_lost_targets() {
  std::vector<std::shared_ptr<LastFrame>> frames;
  store_.for_each<TargetResource>([&](const TargetResource& target) {
    if (target.last_frame && target.last_frame->awaits_redraw) frames.push_back(target.last_frame);
  });
  std::ranges::sort(frames, {}, [](const auto& frame) { return frame->number; });
  for (const std::shared_ptr<LastFrame>& frame : frames) {
    const LastFrame before = *frame;
    const std::shared_ptr<SceneGraph> scene = before.scene.lock();
    bool is_the_same = scene && !before.is_lost;
    try {
      if (scene) draw(*scene, before.view, before.target, before.callback_results, &before.overlay);
    } catch (const DeviceLost&) {
      throw;
    } catch (const Error&) {
      is_the_same = false;  // Something that it showed has been destroyed.
    }
    frame->awaits_redraw = false;
    frame->is_lost = !is_the_same;
    store_.get(before.target).last_frame = frame;  // `native` keeps none.
  }
}

}  // namespace daedal
