// Draws batches of views: one view a task on the CPU, and as the back end likes elsewhere.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/thread_pool.hpp"
#include "frame/frame_builder.hpp"
#include "render/batch_source.hpp"
#include "render/cpu/native.hpp"

namespace daedal {

// It keeps its memory from one batch to the next.
class ViewBatch final : public BatchSource {
 public:
  struct Entry {
    SceneGraph* scene = nullptr;
    const View* view = nullptr;
    CallbackResults callback_results{};
    FrameStats stats{};
  };

  ViewBatch(ResourceStore& store, FrameBuilder& builder);

  // Throws unless the output fits that many views. The caller then names each entry's scene and
  // view; those and the output must last until `finish`.
  std::span<Entry> begin(std::size_t view_count, const BatchOutput& output);
  // Brings the scenes up to date, and runs their draw callbacks on this thread.
  void prepare_scenes(DrawOrder order);
  // Either of these draws all views, and may be called again if it fails.
  void draw_on_threads(int threads, std::string_view simd_target);
  void draw_with(Renderer& renderer);
  FrameStats finish();

  [[nodiscard]] std::size_t view_count() const override { return view_count_; }
  [[nodiscard]] const BatchOutput& output() const override { return output_; }
  FrameSnapshot build(std::size_t number) override;
  void put_off(std::size_t number) override { put_off_.push_back(number); }

 private:
  // All that one thread draws with.
  struct Worker {
    Worker(ResourceStore& store, std::string_view simd_target);

    std::unique_ptr<CpuRenderer> renderer;
    FrameBuilder builder;
    TargetResource target;
    std::size_t failed_view = 0;
    std::exception_ptr failure;
  };

  [[nodiscard]] std::span<Entry> entries() { return std::span(entries_).first(view_count_); }
  void fit(TargetResource& target) const;
  FrameSnapshot build(std::size_t number, FrameBuilder& builder, TargetResource& target,
                      DrawOrder order);
  void draw_alone(std::size_t number, FrameBuilder& builder, TargetResource& target,
                  Renderer& renderer);

  ResourceStore& store_;
  FrameBuilder& builder_;
  Target target_;  // In the store, so that it outlasts its device as any other does.
  DrawOrder order_ = DrawOrder::front_to_back;
  BatchOutput output_;
  std::size_t view_count_ = 0;
  std::vector<Entry> entries_;
  std::vector<std::size_t> put_off_;
  std::optional<ThreadPool> threads_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace daedal
