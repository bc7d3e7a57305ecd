// The ray tracing back end: it cuts a view into blocks, and traces them on all threads.
#include "core/thread_pool.hpp"
#include "render/cpu/native.hpp"
#include "render/cpu/overlay_painter.hpp"
#include "render/cpu/post/post_chain.hpp"
#include "render/cpu/simd_targets.hpp"
#include "render/cpu/trace/refinement.hpp"
#include "render/cpu/trace/trace.hpp"
#include "render/cpu/view_textures.hpp"

namespace daedal::cpu {
namespace {

class TraceRenderer final : public Renderer {
 public:
  TraceRenderer(int threads, std::string_view simd_target)
      : threads_(threads),
        kernels_(trace_kernels(simd_target_number(simd_target))),
        find_shared_values_(shared_value_kernel(simd_target_number(simd_target))),
        thread_count_(threads),
        simd_target_(simd_target) {}

  [[nodiscard]] std::string device_name() const override { return "CPU, Embree"; }
  [[nodiscard]] DrawOrder draw_order() const override { return DrawOrder::traced; }

  void prepare(const MeshResource& /*mesh*/) override {}  // Each scene arranges its own.
  void prepare(const TextureResource& texture) override { prepare_texels(texture); }
  void prepare_all(std::span<const MeshResource* const> /*meshes*/,
                   std::span<const TextureResource* const> textures) override {
    threads_.run(static_cast<std::uint32_t>(textures.size()),
                 [&](std::uint32_t task) { prepare_texels(*textures[task]); });
  }

  void render(const FrameSnapshot& snapshot) override {
    for (const ViewSnapshot& view : snapshot.views) {
      arena_.reset();
      const TracedView traced = trace_view(view, snapshot.instances, find_shared_values_, arena_);
      post_ = view.post != nullptr ? &begin_post(snapshot, view) : nullptr;
      if (view.kind == ViewKind::ground_truth) {
        for_each_block(view.size, [&](std::size_t /*block*/, glm::ivec2 corner) {
          kernels_.trace_truth(traced, corner);
        });
      } else if (view.target->refines) {
        refine_picture(traced);
      } else {
        draw_picture(traced);
      }
      if (post_ != nullptr) rasteriser_->finish_post(snapshot);
      paint_overlay(view, threads_);
      read(*view.target);
    }
    show_in_textures(snapshot, threads_);
  }

  void read(TargetResource& target) override {
    target.image_is_current = target.truth_is_current = true;
  }
  void read(TextureResource& texture) override { texture.levels_are_current = true; }
  void present(TargetResource& target, WindowSurface& window) override {
    window.show(target.image);
  }

 private:
  // Calls `work` with each block's number and its top left pixel. A task is a square of blocks,
  // whose rays tend to read the same triangles and texels.
  template <typename Work>
  void for_each_block(Size size, const Work& work) {
    constexpr int side = 4;
    const Size blocks = in_squares(size, block_side);
    const Size tasks = in_squares(blocks, side);
    threads_.run(tasks.width * tasks.height, [&](std::uint32_t task) {
      const glm::ivec2 first = glm::ivec2(task % tasks.width, task / tasks.width) * side;
      const glm::ivec2 end = glm::min(first + side, glm::ivec2(blocks.width, blocks.height));
      for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
          work(y * blocks.width + x, glm::ivec2(x, y) * block_side);
        }
      }
    });
  }

  PostChain& begin_post(const FrameSnapshot& snapshot, const ViewSnapshot& view) {
    if (!rasteriser_) rasteriser_ = make_native_renderer(thread_count_, simd_target_);
    rasteriser_->draw_shadows(snapshot);  // There are none, but it begins the rasteriser's frame.
    return rasteriser_->begin_post(view);
  }

  // Post effects take the depths and the excess from `found`.
  void put_block(const ViewSnapshot& view, glm::ivec2 corner, const ColorBlock& colors,
                 const TracedBlock& found) const {
    if (post_ == nullptr) return kernels_.write_picture(view, corner, colors);
    LightBlock light;
    std::ranges::copy(colors, light.begin());
    std::ranges::copy(found.excess, light.begin() + channel::excess);
    post_->add_block(corner, light, found.depths);
  }

  void draw_picture(const TracedView& traced) {
    const ViewSnapshot& view = traced.view();
    for_each_block(view.size, [&](std::size_t /*block*/, glm::ivec2 corner) {
      TracedBlock found;
      kernels_.trace_picture(traced, corner, {0, view.samples}, found);
      put_block(view, corner, found.colors, found);
    });
  }

  void refine_picture(const TracedView& traced) {
    const ViewSnapshot& view = traced.view();
    auto& refinement =
        current_copy<Refinement>(view.target->copies.cpu, view.target->version, [&](auto& copy) {
          const Size blocks = in_squares(view.size, block_side);
          copy.resize(static_cast<std::size_t>(blocks.width) * blocks.height);
        });
    for_each_block(view.size, [&](std::size_t block, glm::ivec2 corner) {
      kernels_.trace_picture(traced, corner, {0, view.samples}, refinement.first_samples(block));
      refinement.note_first_samples(block);
    });
    const SampleRun further = refinement.plan(view.samples);
    for_each_block(view.size, [&](std::size_t block, glm::ivec2 corner) {
      TracedBlock found;
      if (further.count != 0) kernels_.trace_picture(traced, corner, further, found);
      put_block(view, corner, refinement.add(block, found).colors, refinement.first_samples(block));
    });
  }

  ThreadPool threads_;
  TraceKernels kernels_;
  SharedValueKernel find_shared_values_;
  Arena arena_;
  int thread_count_;
  std::string simd_target_;
  // For post effects and their guide, once a view has any.
  std::unique_ptr<CpuRenderer> rasteriser_;
  PostChain* post_ = nullptr;  // Of the view that is being drawn.
};

}  // namespace
}  // namespace daedal::cpu

namespace daedal {

std::unique_ptr<Renderer> make_trace_renderer(int threads, std::string_view simd_target) {
  return std::make_unique<cpu::TraceRenderer>(threads, simd_target);
}

}  // namespace daedal
