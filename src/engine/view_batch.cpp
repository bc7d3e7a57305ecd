#include "engine/view_batch.hpp"

#include <algorithm>
#include <daedal/scene.hpp>

#include "core/checks.hpp"
#include "engine/engine_state.hpp"
#include "engine/overlay.hpp"

namespace daedal {
namespace {

void check_batch_output(std::size_t views, const BatchOutput& output) {
  check_sides("a batch's views", output.size);
  const auto [width, height] = output.size;
  const std::size_t wanted = views * width * height;
  bool wants_any = false;
  const auto check = [&](std::string_view name, std::size_t count) {
    wants_any |= count != 0;
    if (count == 0 || count == wanted) return;
    fail(ErrorKind::invalid_argument,
         "a batch's {} array has {} entries, but {} views of {}x{} need {}", name, count, views,
         width, height, wanted);
  };
  check("colors", output.colors.size());
  check("depth", output.depth.size());
  check("ids", output.ids.size());
  check("normals", output.normals.size());
  if (views != 0 && !wants_any) fail(ErrorKind::invalid_argument, "a batch has no array to fill");
}

bool has_shadows(const ViewBatch::Entry& entry) {
  return std::ranges::any_of(entry.scene->lights(),
                             [](const SceneNode* node) { return node->light->casts_shadows; });
}

template <typename Work>
auto naming_view(std::size_t number, const Work& work) {
  try {
    return work();
  } catch (const DeviceLost&) {
    throw;
  } catch (const Error& error) {
    fail(error.kind(), "view {} of the batch: {}", number, error.what());
  }
}

}  // namespace

ViewBatch::Worker::Worker(ResourceStore& store, std::string_view simd_target)
    : renderer(make_native_renderer(1, simd_target)), builder(store) {
  builder.paint_occluders_with(renderer.get());
}

ViewBatch::ViewBatch(ResourceStore& store, FrameBuilder& builder)
    : store_(store),
      builder_(builder),
      target_{store.table(Target{}).create(std::make_shared<TargetResource>(), {})} {}

std::span<ViewBatch::Entry> ViewBatch::begin(std::size_t view_count, const BatchOutput& output) {
  check_batch_output(view_count, output);
  output_ = output;
  view_count_ = view_count;
  if (entries_.size() < view_count) entries_.resize(view_count);
  put_off_.reserve(view_count);
  fit(store_.get(target_));
  return entries();
}

void ViewBatch::fit(TargetResource& target) const {
  const TargetDesc desc{.size = output_.size,
                        .depth = !output_.depth.empty(),
                        .ids = !output_.ids.empty(),
                        .normals = !output_.normals.empty()};
  if (!target.matches(desc)) target.assign(desc);
}

void ViewBatch::prepare_scenes(DrawOrder order) {
  order_ = order;
  for (std::size_t number = 0; number < view_count_; ++number) {
    Entry& entry = entries_[number];
    entry.scene->refresh_index();
    entry.callback_results.begin(0);
    if (!entry.scene->has_had_callbacks()) continue;
    build(number);
    entry.callback_results = builder_.callback_results();
    entry.callback_results.settle();
  }
}

FrameSnapshot ViewBatch::build(std::size_t number) {
  return build(number, builder_, store_.get(target_), order_);
}

FrameSnapshot ViewBatch::build(std::size_t number, FrameBuilder& builder, TargetResource& target,
                               DrawOrder order) {
  Entry& entry = entries_[number];
  FrameSnapshot frame = naming_view(number, [&] {
    return builder.build(*entry.scene, *entry.view, target, order, entry.callback_results,
                         overlay_list_of(*entry.view));
  });
  entry.stats = builder.stats();
  if (output_.colors.empty()) {
    const auto truth = std::ranges::find(frame.views, ViewKind::ground_truth, &ViewSnapshot::kind);
    frame.views = {truth, 1};
    frame.shadow_layer_count = 0;
  }
  return frame;
}

void ViewBatch::draw_alone(std::size_t number, FrameBuilder& builder, TargetResource& target,
                           Renderer& renderer) {
  renderer.render(build(number, builder, target, renderer.draw_order()));
  renderer.read(target);
  const auto copy_out = [&](const auto& from, auto all) {
    if (all.empty()) return;
    std::ranges::copy(from, entries_of_views(all, output_.size, number, 1).begin());
  };
  copy_out(target.image.pixels(), output_.colors);
  copy_out(target.truth.depth, output_.depth);
  copy_out(target.truth.ids, output_.ids);
  copy_out(target.truth.normals, output_.normals);
}

void ViewBatch::draw_with(Renderer& renderer) {
  order_ = renderer.draw_order();
  put_off_.clear();
  renderer.render_batch(*this);
  for (const std::size_t number : put_off_) {
    draw_alone(number, builder_, store_.get(target_), renderer);
  }
}

void ViewBatch::draw_on_threads(int threads, std::string_view simd_target) {
  if (!threads_) threads_.emplace(threads);
  // A worker always gets the same views, so the memory that it has grown to will do again. With
  // more workers than threads, one that is held up delays little; but each has its own shadow maps.
  const int spare_workers = std::ranges::any_of(entries(), has_shadows) ? 0 : 12;
  const std::size_t count = std::min<std::size_t>(view_count_, 2 * threads + spare_workers);
  while (workers_.size() < count) workers_.push_back(std::make_unique<Worker>(store_, simd_target));
  threads_->run(static_cast<std::uint32_t>(count), [&](std::uint32_t task) {
    Worker& worker = *workers_[task];
    worker.failed_view = view_count_;
    fit(worker.target);
    const std::size_t end = view_count_ * (task + 1) / count;
    for (std::size_t number = view_count_ * task / count; number < end; ++number) {
      try {
        draw_alone(number, worker.builder, worker.target, *worker.renderer);
      } catch (...) {
        worker.failed_view = number;
        worker.failure = std::current_exception();
        return;
      }
    }
  });
  // The first failure is the same for any number of threads.
  const std::span used = std::span(workers_).first(count);
  const Worker& first = **std::ranges::min_element(used, {}, &Worker::failed_view);
  if (first.failed_view < view_count_) std::rethrow_exception(first.failure);
}

FrameStats ViewBatch::finish() {
  FrameStats sum;
  for (const Entry& entry : entries()) {
    sum.draws += entry.stats.draws;
    sum.state_changes += entry.stats.state_changes;
    sum.triangles += entry.stats.triangles;
    sum.objects_drawn += entry.stats.objects_drawn;
    sum.objects_culled += entry.stats.objects_culled;
  }
  return sum;
}

ViewBatch& EngineState::batch() {
  store_.registry().check_not_in_callback();
  if (!batch_) batch_ = std::make_unique<ViewBatch>(store_, frame_builder_);
  return *batch_;
}

FrameStats EngineState::render(ViewBatch& batch, bool culls_by_occlusion) {
  store_.registry().restore();
  bool is_prepared = false;
  with_device([&] {
    const StandardFloatMode float_mode;
    if (culls_by_occlusion) lend_occluder_painter();
    if (!std::exchange(is_prepared, true)) batch.prepare_scenes(renderer_->draw_order());
    // With fewer views than threads, each view's tiles are spread over them instead.
    if (backend_ == Backend::native && std::cmp_greater_equal(batch.view_count(), threads_)) {
      batch.draw_on_threads(threads_, simd_);
    } else {
      batch.draw_with(*renderer_);
    }
  });
  return batch.finish();
}

FrameStats Engine::render(std::span<const BatchView> views, const BatchOutput& output) {
  ViewBatch& batch = state_->batch();
  const std::span<ViewBatch::Entry> entries = batch.begin(views.size(), output);
  bool culls_by_occlusion = false;
  for (std::size_t number = 0; number < views.size(); ++number) {
    const auto& [scene, view] = views[number];
    if (scene == nullptr || !scene->graph_ || &scene->graph_->store() != &state_->store()) {
      fail(ErrorKind::invalid_argument, "view {} of the batch has no scene of this engine", number);
    }
    entries[number].scene = scene->graph_.get();
    entries[number].view = &view;
    culls_by_occlusion |= view.occlusion_culling;
  }
  return state_->render(batch, culls_by_occlusion);
}

}  // namespace daedal
