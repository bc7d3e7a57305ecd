// The native back end: it cuts a view into batches and tiles, and runs the kernels on all threads.
#include <utility>

#include "core/thread_pool.hpp"
#include "render/cpu/native.hpp"
#include "render/cpu/overlay_painter.hpp"
#include "render/cpu/post/post_chain.hpp"
#include "render/cpu/raster/backdrop.hpp"
#include "render/cpu/raster/draw_list.hpp"
#include "render/cpu/raster/kernels.hpp"
#include "render/cpu/raster/mirror_store.hpp"
#include "render/cpu/simd_targets.hpp"
#include "render/cpu/view_textures.hpp"

namespace daedal::cpu {
namespace {

// Enough that small scenes never outgrow it. Pages cost nothing until they are touched.
constexpr std::size_t initial_arena_bytes = std::size_t{8} << 20U;

// A large frame takes many batches to a task; a small one still gives every thread some.
std::size_t batches_per_task(std::size_t batches) {
  constexpr std::size_t wanted_tasks = 32;
  return std::clamp<std::size_t>(batches / wanted_tasks, 1, 64);
}

class NativeRenderer final : public CpuRenderer {
 public:
  NativeRenderer(int threads, std::string_view simd_target)
      : threads_(threads),
        set_up_batches_(geometry_kernel(simd_target_number(simd_target))),
        draw_color_tile_(color_tile_kernel(simd_target_number(simd_target))),
        draw_depth_tile_(depth_tile_kernel(simd_target_number(simd_target))),
        find_shared_values_(shared_value_kernel(simd_target_number(simd_target))),
        post_(simd_target_number(simd_target)) {
    arena_.reserve(initial_arena_bytes);
  }

  [[nodiscard]] std::string device_name() const override { return "CPU"; }
  [[nodiscard]] DrawOrder draw_order() const override { return DrawOrder::front_to_back; }

  void prepare(const MeshResource& mesh) override {
    meshlet_builder_.meshlets_of(mesh, PrimitiveOrder::any);
  }
  void prepare(const TextureResource& texture) override { prepare_texels(texture); }

  void prepare_all(std::span<const MeshResource* const> meshes,
                   std::span<const TextureResource* const> textures) override {
    const auto count = static_cast<std::uint32_t>(meshes.size() + textures.size());
    threads_.run(count, [&](std::uint32_t task) {
      if (task >= meshes.size()) return prepare_texels(*textures[task - meshes.size()]);
      MeshletBuilder().meshlets_of(*meshes[task], PrimitiveOrder::any);
    });
  }

  ShadowMaps draw_shadows(const FrameSnapshot& snapshot) override {
    poses_.begin_frame(snapshot);
    const ShadowMaps shadow_maps = make_room_for_shadows(snapshot);
    for (const ViewSnapshot& view : snapshot.views) {
      if (view.kind == ViewKind::shadow) draw_view(snapshot, view, shadow_maps);
    }
    return shadow_maps;
  }

  void draw_occluders(const ViewSnapshot& view, std::span<float> cells) override {
    arena_.reset();
    RasterFrame frame = list_draws(view, meshlet_builder_, poses_, find_shared_values_, arena_);
    frame.farthest_depths = cells;
    run_tiles(draw_depth_tile_, frame, run_geometry(frame));
  }

  void render(const FrameSnapshot& snapshot) override {
    const ShadowMaps shadow_maps = draw_shadows(snapshot);
    for (const ViewSnapshot& view : snapshot.views) {
      if (view.kind == ViewKind::reflection) {
        backdrop_.reserve(view.mirror->room);
        draw_view(snapshot, mirrors_.begin(view), shadow_maps);
      } else if (view.kind != ViewKind::shadow) {
        draw_view(snapshot, view, shadow_maps);
      }
    }
    show_in_textures(snapshot, threads_);
  }

  PostChain& begin_post(const ViewSnapshot& view) override {
    post_.begin(view);
    return post_;
  }

  void finish_post(const FrameSnapshot& snapshot) override {
    if (!post_.plan().guide.opaque.empty()) draw_guide(snapshot, post_.plan());
    post_.finish(threads_);
  }

  void read(TargetResource& target) override {
    target.image_is_current = target.truth_is_current = true;
  }
  void read(TextureResource& texture) override { texture.levels_are_current = true; }
  void present(TargetResource& target, WindowSurface& window) override {
    window.show(target.image);
  }

 private:
  ShadowMaps make_room_for_shadows(const FrameSnapshot& snapshot) {
    // A cache line more keeps a filter's rows out of each other's cache sets.
    constexpr std::size_t shadow_row_padding = 16;
    const std::size_t side = tiles_across(snapshot.shadow_map_side) * tile_side;
    const std::size_t layer_size = (side + shadow_row_padding) * side;
    const std::size_t total = layer_size * snapshot.shadow_layer_count;
    if (shadow_depths_.size() < total) shadow_depths_.resize(total);
    return {shadow_depths_.data(), snapshot.shadow_map_side, side + shadow_row_padding, layer_size};
  }

  void draw_view(const FrameSnapshot& snapshot, const ViewSnapshot& view,
                 const ShadowMaps& shadow_maps) {
    arena_.reset();
    RasterFrame frame = list_draws(view, meshlet_builder_, poses_, find_shared_values_, arena_);
    frame.shading.shadow_maps = shadow_maps;
    frame.shading.mirrors = mirrors_.images();
    frame.instances = snapshot.instances;
    poses_.bend_waiting(threads_);
    const std::span<const PixelRect> bounds = run_geometry(frame);
    if (view.kind == ViewKind::color) {
      if (view.post != nullptr) frame.post = &begin_post(view);
      draw_picture(frame, bounds);
      if (view.post != nullptr) finish_post(snapshot);
      paint_overlay(view, threads_);
      view.target->image_is_current = true;
      if (view.mirror != nullptr) keep_reflection(frame, bounds);
    } else {
      run_tiles(draw_depth_tile_, frame, bounds);
      if (view.kind == ViewKind::ground_truth) view.target->truth_is_current = true;
    }
  }

  void draw_picture(RasterFrame& frame, std::span<const PixelRect> bounds) {
    if (Backdrop::is_needed(frame)) {
      run_tiles(draw_color_tile_, frame, bounds.first(frame.opaque_batch_count));
      frame.shading.backdrop = &backdrop_.copy(frame, threads_);
    }
    frame.writes_target = frame.post == nullptr;
    run_tiles(draw_color_tile_, frame, bounds);
  }

  void keep_reflection(RasterFrame frame, std::span<const PixelRect> bounds) {
    mirrors_.keep(frame, threads_);
    if (!frame.view().mirror->is_bent) return;
    ViewSnapshot depths = frame.view();
    depths.kind = ViewKind::shadow;
    frame.shading = {.view = &depths, .shadow_maps = mirrors_.depths_of(*depths.mirror)};
    const std::size_t solid =
        depths.blended.empty()
            ? bounds.size()
            : primitive_id::batch_of(frame.draws.last(depths.blended.size()).front().first_id);
    run_tiles(draw_depth_tile_, frame, bounds.first(solid));
  }

  void draw_guide(const FrameSnapshot& snapshot, const PostPlan& plan) {
    arena_.reset();
    RasterFrame frame =
        list_draws(plan.guide, meshlet_builder_, poses_, find_shared_values_, arena_);
    frame.post = &post_;
    ViewSnapshot before = plan.guide;
    before.opaque = plan.previous_draws;
    previous_poses_.begin_frame({.instances = snapshot.instances, .views = {&before, 1}});
    const auto previous = arena_.allocate<PreviousDraw>(frame.draws.size());
    for (std::size_t i = 0; i < previous.size(); ++i) {
      const RasterDraw& now = frame.draws[i];
      const Draw& draw = plan.previous_draws[i];
      const VertexArrays vertices = draw.pose == now.draw->pose
                                        ? now.vertices
                                        : previous_poses_.vertices_of(draw, *now.meshlets);
      previous[i] = {vertices.positions_and_u,
                     plan.numbers.previous_place_of * glm::mat4(draw.model)};
    }
    frame.previous_draws = previous;
    poses_.bend_waiting(threads_);
    previous_poses_.bend_waiting(threads_);
    run_tiles(draw_depth_tile_, frame, run_geometry(frame));
  }

  // Returns each batch's bounds, apart from the rest so that one thread can read them all quickly.
  std::span<const PixelRect> run_geometry(const RasterFrame& frame) {
    const std::size_t count = frame.batches.size();
    const std::size_t per_task = batches_per_task(count);
    const std::span<PixelRect> bounds = arena_.allocate<PixelRect>(count);
    const auto tasks = static_cast<std::uint32_t>((count + per_task - 1) / per_task);
    threads_.run(tasks, [&](std::uint32_t task) {
      const std::size_t first = task * per_task;
      const std::size_t end = std::min(count, first + per_task);
      TaskMemory memory(arena_, arena_mutex_);
      begin_batches(frame, first, end);
      set_up_batches_(frame, first, end, memory);
      for (std::size_t batch = first; batch < end; ++batch)
        bounds[batch] = frame.batches[batch].bounds;
    });
    return bounds;
  }

  // For each row of tiles, the batches that reach into it, in order.
  std::span<std::span<RowEntry>> sort_into_rows(std::span<const PixelRect> all_bounds, Size size) {
    const auto for_each_entry = [all_bounds](auto visit) {
      for (std::uint32_t batch = 0; batch < all_bounds.size(); ++batch) {
        const PixelRect& bounds = all_bounds[batch];
        const RowEntry entry{batch, static_cast<std::int16_t>(bounds.left),
                             static_cast<std::int16_t>(bounds.right)};
        for (int row = bounds.top / tile_side; row <= bounds.bottom / tile_side; ++row) {
          visit(row, entry);
        }
      }
    };
    std::array<std::size_t, max_image_side / tile_side> counts{};
    for_each_entry([&counts](int row, const RowEntry& /*entry*/) { ++counts[row]; });
    const auto rows = arena_.allocate<std::span<RowEntry>>(tiles_across(size.height));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] = arena_.allocate<RowEntry>(std::exchange(counts[row], 0));
    }
    for_each_entry([&](int row, const RowEntry& entry) { rows[row][counts[row]++] = entry; });
    return rows;
  }

  // Draws the first batches: those that `bounds` has entries for.
  void run_tiles(TileKernel draw_tile, const RasterFrame& frame,
                 std::span<const PixelRect> bounds) {
    const std::span<std::span<RowEntry>> rows = sort_into_rows(bounds, frame.size);
    const std::size_t columns = tiles_across(frame.size.width);
    threads_.run(static_cast<std::uint32_t>(columns * rows.size()), [&](std::uint32_t tile) {
      const glm::ivec2 place(tile % columns, tile / columns);
      draw_tile(frame, place * tile_side, rows[place.y]);
    });
  }

  ThreadPool threads_;
  GeometryKernel set_up_batches_;
  TileKernel draw_color_tile_;
  TileKernel draw_depth_tile_;
  SharedValueKernel find_shared_values_;
  PostChain post_;
  MeshletBuilder meshlet_builder_;
  PosedMeshes poses_;
  PosedMeshes previous_poses_;
  HugePageVector<float> shadow_depths_;
  Backdrop backdrop_;
  MirrorStore mirrors_;
  Arena arena_;
  std::mutex arena_mutex_;
};

}  // namespace
}  // namespace daedal::cpu

namespace daedal {

std::unique_ptr<CpuRenderer> make_native_renderer(int threads, std::string_view simd_target) {
  return std::make_unique<cpu::NativeRenderer>(threads, simd_target);
}

}  // namespace daedal
