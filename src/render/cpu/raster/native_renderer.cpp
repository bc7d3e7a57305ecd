// The native back end: it cuts a view into batches and tiles, and runs the kernels on all threads.
#include <glm/matrix.hpp>
#include <numeric>

#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "core/thread_pool.hpp"
#include "render/cpu/native.hpp"
#include "render/cpu/raster/kernels.hpp"
#include "render/cpu/simd_targets.hpp"
#include "render/cpu/texels.hpp"

namespace daedal::cpu {
namespace {

// Enough that small scenes never outgrow it. Pages cost nothing until they are touched.
constexpr std::size_t initial_arena_bytes = std::size_t{8} << 20U;

std::size_t tiles_across(int pixels) { return (pixels + tile_side - 1) / tile_side; }

// A large frame takes many batches to a task; a small one still gives every thread some.
std::size_t batches_per_task(std::size_t batches) {
  constexpr std::size_t wanted_tasks = 32;
  return std::clamp<std::size_t>(batches / wanted_tasks, 1, 64);
}

// Brings the view into the mesh's space, where its meshlets' bounds are.
void prepare_culling(const ViewSnapshot& view, Size size, RasterDraw& raster) {
  const Draw& draw = *raster.draw;

  const glm::mat4 rows = glm::transpose(raster.mesh_to_clip);
  // A pixel's margin is for lines, points and rounding.
  const glm::vec4 wide = rows[3] * (1 + 2 / static_cast<float>(size.width));
  const glm::vec4 high = rows[3] * (1 + 2 / static_cast<float>(size.height));
  raster.frustum = {wide + rows[0], wide - rows[0], high + rows[1], high - rows[1],
                    rows[3] - rows[2]};
  for (glm::vec4& plane : raster.frustum) {
    const float slope = glm::length(glm::vec3(plane));
    plane = std::isnormal(slope) ? plane / slope : glm::vec4(0.0F);
  }
  if (draw.surface->has(feature::double_sided)) return;
  const glm::vec4 eye = glm::inverse(glm::dmat4(draw.model)) * glm::dvec4(view.eye);
  if (is_finite(eye)) raster.eye = eye;
}

// Gives each of these batches its draw and its meshlet.
void begin_batches(const RasterFrame& frame, std::size_t first, std::size_t end) {
  auto draw = std::ranges::lower_bound(frame.draws, primitive_id::first_of_batch(first), {},
                                       &RasterDraw::last_id);
  for (std::size_t batch = first; batch < end; ++batch) {
    if (primitive_id::first_of_batch(batch) > draw->last_id) ++draw;
    const MeshletSet& set = *draw->meshlets;
    const Meshlet& meshlet =
        set.of_part(draw->draw->part)[batch - primitive_id::batch_of(draw->first_id)];
    frame.batches[batch] = {&*draw, &meshlet, &set.corners[meshlet.first_primitive],
                            meshlet.first_vertex};
  }
}

class NativeRenderer final : public Renderer {
 public:
  NativeRenderer(int threads, std::string_view simd_target)
      : threads_(threads),
        set_up_batches_(geometry_kernel(simd_target_number(simd_target))),
        draw_tile_(tile_kernel(simd_target_number(simd_target))) {
    arena_.reserve(initial_arena_bytes);
  }

  [[nodiscard]] std::string device_name() const override { return "CPU"; }
  [[nodiscard]] DrawOrder draw_order() const override { return DrawOrder::front_to_back; }

  void prepare(const MeshResource& mesh) override {
    meshlet_builder_.meshlets_of(mesh, PrimitiveOrder::any);
  }
  void prepare(const TextureResource& texture) override { prepare_texels(texture); }

  void render(const FrameSnapshot& snapshot) override {
    for (const ViewSnapshot& view : snapshot.views) {
      if (view.kind != ViewKind::color) continue;
      arena_.reset();
      const RasterFrame frame = list_draws(view);
      run_tiles(frame, sort_into_rows(run_geometry(frame), frame.size));
      view.target->image_is_current = true;
    }
  }

  void read(TargetResource& target) override { target.image_is_current = true; }
  void present(TargetResource& target, WindowSurface& window) override {
    window.show(target.image);
  }

 private:
  const MeshletSet& prepare_resources(const Draw& draw) {
    const Surface& surface = *draw.surface;
    if (draw.changes.material) {
      for (const SurfaceTexture& used : surface.textures) {
        if (used.texture != nullptr) prepare_texels(*used.texture);
      }
    }
    return meshlet_builder_.meshlets_of(
        *draw.mesh, surface.has(feature::blend) ? PrimitiveOrder::given : PrimitiveOrder::any);
  }

  RasterFrame list_draws(const ViewSnapshot& view) {
    const Size size = view.target->image.size();
    if (view.skybox != nullptr) prepare_texels(*view.skybox);
    const auto draws = arena_.allocate<RasterDraw>(view.opaque.size() + view.blended.size());
    std::size_t batch_count = 0;
    for (std::size_t i = 0; i < draws.size(); ++i) {
      const Draw& draw =
          i < view.opaque.size() ? view.opaque[i] : view.blended[i - view.opaque.size()];
      const MeshletSet& set = prepare_resources(draw);
      const std::size_t count = set.of_part(draw.part).size();
      if (batch_count + count >= primitive_id::max_batches) {
        fail(ErrorKind::limit, "a view can hold at most {} runs of up to {} primitives",
             primitive_id::max_batches - 1, max_meshlet_primitives);
      }
      draws[i] = {&draw,
                  &set,
                  primitive_id::first_of_batch(batch_count),
                  primitive_id::first_of_batch(batch_count + count) - 1,
                  view.view_projection * glm::mat4(draw.model),
                  {},
                  {}};
      if (count > 1) prepare_culling(view, size, draws[i]);
      batch_count += count;
    }

    return {&view, size, draws, arena_.allocate<Batch>(batch_count)};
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

  void run_tiles(const RasterFrame& frame, std::span<const std::span<RowEntry>> rows) {
    const std::size_t columns = tiles_across(frame.size.width);
    threads_.run(static_cast<std::uint32_t>(columns * rows.size()), [&](std::uint32_t tile) {
      const glm::ivec2 place(tile % columns, tile / columns);
      draw_tile_(frame, place * tile_side, rows[place.y]);
    });
  }

  ThreadPool threads_;
  GeometryKernel set_up_batches_;
  TileKernel draw_tile_;
  MeshletBuilder meshlet_builder_;
  Arena arena_;
  std::mutex arena_mutex_;
};

}  // namespace
}  // namespace daedal::cpu

namespace daedal {

std::unique_ptr<Renderer> make_native_renderer(int threads, std::string_view simd_target) {
  return std::make_unique<cpu::NativeRenderer>(threads, simd_target);
}

}  // namespace daedal
