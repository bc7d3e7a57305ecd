// Traces a block's samples, or its ground truth.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/trace/kernels.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "render/cpu/ground_truth.hpp"
#include "render/cpu/simd_targets.hpp"
#include "render/cpu/trace/gatherer-inl.hpp"
#include "render/cpu/trace/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

// The rasterisers' places where the view, or its guide for post effects, has as many samples as
// they take. All others follow Roberts's sequence, from the pixel's centre.
glm::vec2 place_of_sample(int sample, const ViewSnapshot& view) {
  constexpr auto places = std::ssize(sample_offsets);
  const bool is_guided = view.post != nullptr && view.post->guide.samples == places;
  if ((view.samples == places || is_guided) && sample < places) {
    return glm::vec2(sample_offsets[sample]) / 16.0F + 0.5F;
  }
  return glm::fract(roberts_steps * (1.0 * sample) + 0.5);
}

void trace_sample(const TracedView& traced, glm::ivec2 corner, int sample, Gathered& out,
                  BlockArray<float>* depths) {
  const glm::vec2 place = place_of_sample(sample, traced.view());
  Path path{.rays = {}, .sample = sample};
  path.importance.fill(1);
  aim_from_camera(traced, corner, place, path.rays);
  gather(traced, path, nullptr, out);
  for (int i = 0; i < block_pixels && depths != nullptr; i += lanes) {
    const Float cosine = dot(path.rays.direction(i), splat(glm::vec3(traced.view().depth_plane)));
    store(load(out.distances[i]) * cosine + traced.camera.origin_depth, (*depths)[i]);
  }
  if (!traced.has_x_rays) return;

  aim_from_camera(traced, corner, place, path.rays);
  Gathered through;
  Gatherer x_rays(traced, path, through);
  x_rays.add_surfaces(Sight::x_ray, &out.distances);
  x_rays.cover(out.light);
}

void add_for_post(const VectorBlock& excess, float weight, const BlockArray<float>& depths,
                  TracedBlock& out) {
  for (int i = 0; i < block_pixels; i += lanes) {
    store3(load3(out.excess.data(), i) + load3(excess.data(), i) * splat(weight), out.excess.data(),
           i);
    store(at_most(lesser(load(depths[i]), load(out.depths[i])), post::sky_depth), out.depths[i]);
  }
}

}  // namespace

void gather(const TracedView& traced, Path& path, const ColorBlock* environment, Gathered& out) {
  const BlockMask all = path.rays.mask;
  BlockMask important = 0;
  for (int i = 0; i < block_pixels; i += lanes) {
    important |= bits_at(load(path.importance[i]) > splat(least_traced_importance), i);
  }
  path.rays.mask &= important;
  Gatherer gatherer(traced, path, out);
  const BlockMask escaped = path.rays.mask != 0 ? gatherer.add_surfaces(Sight::picture) : 0;
  gatherer.add_surroundings(escaped | (all & ~important), environment);
}

void trace_picture(const TracedView& traced, glm::ivec2 corner, SampleRun samples,
                   TracedBlock& out) {
  const float weight = 1 / static_cast<float>(samples.count);
  const float brightest = traced.view().tone_mapping == unlimited_light ? infinity : 1;
  const bool has_post = traced.view().post != nullptr;
  if (has_post) out.excess = {};
  // A depth from any place that the guide lacks would come with no motion, and stay sharp.
  const int guided = has_post ? traced.view().post->guide.samples : 1;
  for (int number = 0; number < samples.count; ++number) {
    Gathered found;
    BlockArray<float> depths;
    const bool adds_depth = number > 0 && number < guided;
    BlockArray<float>& latest_depths = adds_depth ? depths : out.depths;
    const bool wants_depths = number == 0 || adds_depth;
    trace_sample(traced, corner, samples.first + number, found,
                 wants_depths ? &latest_depths : nullptr);
    if (has_post) add_for_post(found.excess, weight, latest_depths, out);
    for (std::size_t k = 0; k < out.colors.size(); ++k) {
      for (int i = 0; i < block_pixels; i += lanes) {
        const Float part = at_most(at_least(load(found.light[k][i]), 0.0F), brightest) * weight;
        store(number == 0 ? part : load(out.colors[k][i]) + part, out.colors[k][i]);
      }
    }
  }
}

void trace_truth(const TracedView& traced, glm::ivec2 corner) {
  const ViewSnapshot& view = traced.view();
  Rays rays;
  aim_from_camera(traced, corner, glm::vec2(0.5F), rays);
  const auto pixel_of = [corner](int i) {
    return corner + glm::ivec2(i % block_side, i / block_side);
  };
  for (BlockMask left = rays.mask; left != 0; left &= left - 1) {
    write_truth(view, pixel_of(std::countr_zero(left)), {});
  }
  Walk walk(traced, rays, Sight::picture);
  while (walk.next()) {
    const auto [part, met] = walk.group();
    const SurfacePoints& points = walk.points().surface;
    const BlockShading block{traced.shown, {},     *part->top->surface, part->top->effect,
                             points,       corner, coverage_of(met)};
    const BlockMask solid =
        block.surface.has(feature::cutout) ? SurfaceShader().solid_pixels(block) : met;
    for (BlockMask left = solid; left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      const std::uint32_t id = traced.instances[walk.hits().rows[i]].id;
      write_truth(view, pixel_of(i), truth_at(view, points, i, id, part->needs.normal));
    }
    walk.pass(met & ~solid);
  }
}

void write_picture(const ViewSnapshot& view, glm::ivec2 corner, const ColorBlock& colors) {
  write_block(colors, view.transparent, corner, view.target->image);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

TraceKernels trace_kernels(std::size_t simd_target) {
  constexpr std::size_t targets = simd_target_names.size();
  constexpr std::array<decltype(TraceKernels::trace_picture), targets> pictures =
      DAEDAL_KERNEL_TABLE(trace_picture);
  constexpr std::array<decltype(TraceKernels::trace_truth), targets> truths =
      DAEDAL_KERNEL_TABLE(trace_truth);
  constexpr std::array<decltype(TraceKernels::write_picture), targets> writers =
      DAEDAL_KERNEL_TABLE(write_picture);
  return {pictures.at(simd_target), truths.at(simd_target), writers.at(simd_target)};
}

}  // namespace daedal::cpu
#endif
