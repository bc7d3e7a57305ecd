#include "engine/engine_state.hpp"

#include <algorithm>

#include "engine/file_loading.hpp"
#include "engine/last_frame.hpp"
#include "engine/model_loading.hpp"
#include "engine/overlay.hpp"
#include "platform/cores.hpp"
#include "render/cpu/native.hpp"

namespace daedal {
namespace {

constexpr int max_threads = 256;

int thread_count(int requested) {
  if (requested < 0 || requested > max_threads) {
    fail(requested < 0 ? ErrorKind::invalid_argument : ErrorKind::limit,
         "threads must be from 0 to {}, not {}", max_threads, requested);
  }
  return requested == 0 ? std::min(core_count(), max_threads) : requested;
}

}  // namespace

EngineState::EngineState(const EngineDesc& desc)
    : requested_backend_(desc.backend),
      threads_(thread_count(desc.threads)),
      simd_(choose_simd_target(desc.simd)),
      store_([this](TargetResource& target) { salvage(target); }, model_resource_type(*this)),
      resources_(store_.registry()),
      frame_builder_(store_) {
  store_.table(Target{}).save_with([this](std::uint64_t target, const std::filesystem::path& path) {
    read(Target{target}).image.save(path);
  });
  store_.fetch_texture = [this](TextureResource& texture) { salvage(texture); };
  watch_registry_loads(*this);
  start_requested(desc.backend);
}

EngineState::~EngineState() = default;

void EngineState::prepare(std::span<const MeshResource* const> meshes,
                          std::span<const TextureResource* const> textures) {
  const StandardFloatMode float_mode;
  with_device([&] {
    try {
      for (const MeshResource* mesh : meshes) {
        for (const MeshResource& level : mesh->coarser) renderer_->prepare(level);
      }
      if (meshes.size() + textures.size() > 1) return renderer_->prepare_all(meshes, textures);
      for (const MeshResource* mesh : meshes) renderer_->prepare(*mesh);
      for (const TextureResource* texture : textures) renderer_->prepare(*texture);
    } catch (const DeviceLost&) {
      // No copy may outlive its device, and the store cannot drop those that it does not know.
      for (const MeshResource* mesh : meshes) mesh->drop_copies();
      for (const TextureResource* texture : textures) texture->copies = {};
      throw;
    }
  });
}

void EngineState::prepare(const MeshResource& mesh) { prepare(std::array{&mesh}, {}); }
void EngineState::prepare(const TextureResource& texture) { prepare({}, std::array{&texture}); }

std::unique_ptr<SceneGraph> EngineState::create_scene() {
  auto scene = std::make_unique<SceneGraph>(store_);
  std::erase_if(scenes_, [](const auto& known) { return known.expired(); });
  scenes_.push_back(scene->link());
  return scene;
}

std::vector<SceneGraph*> EngineState::scenes() const {
  std::vector<SceneGraph*> living;
  for (const std::weak_ptr<SceneGraph>& scene : scenes_) {
    if (!scene.expired()) living.push_back(scene.lock().get());
  }
  return living;
}

FrameStats EngineState::render(SceneGraph& scene, const View& view, Target target) {
  store_.registry().check_not_in_callback();
  if (&scene.store() != &store_) {
    fail(ErrorKind::invalid_argument, "the scene belongs to another engine");
  }
  store_.registry().restore();
  CallbackResults known;
  with_device([&] {
    try {
      draw(scene, view, target, known, overlay_list_of(view));
    } catch (const DeviceLost&) {
      known = frame_builder_.callback_results();
      known.settle();
      throw;
    }
  });
  return frame_builder_.stats();
}

void EngineState::draw(SceneGraph& scene, const View& view, Target target,
                       const CallbackResults& known, const OverlayList* overlay) {
  const StandardFloatMode float_mode;
  TargetResource& resource = store_.get(target);
  if (view.occlusion_culling) lend_occluder_painter();
  renderer_->render(
      frame_builder_.build(scene, view, resource, renderer_->draw_order(), known, overlay));
  if (backend_ == Backend::native || backend_ == Backend::trace) return resource.last_frame.reset();

  if (!resource.last_frame) resource.last_frame = std::make_shared<LastFrame>();
  LastFrame& frame = *resource.last_frame;
  frame.target = target;
  frame.scene = scene.link();
  frame.keep(view, overlay);
  frame.callback_results.keep(frame_builder_.callback_results());
  frame.number = ++frames_drawn_;
  frame.changes = store_.registry().changes();
  frame.awaits_redraw = frame.is_lost = false;
}

void EngineState::lend_occluder_painter() {
  auto* painter = dynamic_cast<OccluderPainter*>(renderer_.get());
  if (painter == nullptr && !occluder_painter_) {
    occluder_painter_ = make_native_renderer(threads_, simd_);
  }
  frame_builder_.paint_occluders_with(painter != nullptr ? painter : occluder_painter_.get());
}

TargetResource& EngineState::fetch(Target target) {
  TargetResource& known = store_.get(target);
  if (known.is_current() && !(known.last_frame && known.last_frame->awaits_redraw)) return known;
  if (is_busy_) {
    salvage(known);  // For a callback or a hook.
    return known;
  }
  with_device([&] {
    if (TargetResource& resource = store_.get(target); !resource.is_current()) {
      renderer_->read(resource);
    }
  });
  return store_.get(target);
}

TargetResource& EngineState::read(Target target) {
  TargetResource& resource = fetch(target);
  // Hooks run before anything is drawn again, and get what there is.
  if (const auto& frame = resource.last_frame; frame && frame->is_lost && !is_busy_) {
    fail(ErrorKind::unavailable,
         "the target's picture was lost with its device, and the scene has changed since it was "
         "drawn; draw it again");
  }
  return resource;
}

void EngineState::salvage(TargetResource& target) {
  try {
    if (!target.is_current()) renderer_->read(target);
  } catch (const DeviceLost& loss) {
    note_loss(loss);
  }
}

void EngineState::salvage(TextureResource& texture) {
  try {
    if (!texture.levels_are_current) renderer_->read(texture);
  } catch (const DeviceLost& loss) {
    note_loss(loss);
  }
}

void EngineState::present(Target target) {
  with_device([&] { renderer_->present(store_.get(target), window_->surface()); });
}

EngineInfo EngineState::info() const {
  return {backend_, loss_ ? "lost" : renderer_->device_name(), simd_, threads_};
}

}  // namespace daedal
