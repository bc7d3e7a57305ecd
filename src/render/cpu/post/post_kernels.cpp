// The order of the post effects' steps. Each step is one task for each row of blocks.
//
// Their vectors must lie within a row, so AVX-512 runs the build for the next set down.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (~DAEDAL_SIMD_TARGETS | HWY_AVX3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/post/post_kernels.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "render/cpu/display-inl.hpp"
#include "render/cpu/post/bloom-inl.hpp"
#include "render/cpu/post/focus-inl.hpp"
#include "render/cpu/post/motion-inl.hpp"
#include "render/cpu/post/occlusion-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

class PostRun {
 public:
  PostRun(PostFrame& frame, ThreadPool& threads)
      : frame_(frame), plan_(frame.plan()), threads_(threads) {}

  void run() {
    // The renderer has written these, but not their margins.
    for_each_block({&frame_.picture, plan_.needs_depth() ? &frame_.depths : nullptr,
                    plan_.has_motion() ? &frame_.streaks : nullptr},
                   [](glm::ivec2 /*corner*/) {});
    if (plan_.has_occlusion()) occlude();
    if (plan_.has_focus()) defocus();
    if (plan_.has_motion()) streak();
    if (plan_.has_bloom()) bloom();
  }

 private:
  using Effect = void (*)(const PostFrame& frame, glm::ivec2 corner, PostBlock& block);

  // Calls `step` with each block's corner, and then fills the margins of what it has `written`.
  // Those have one size; all but the first may be null.
  template <typename Step>
  void for_each_block(std::initializer_list<Planes*> written, const Step& step) {
    const Size size = (*written.begin())->size();
    for_each_row(in_squares(size, block_side), [&](int row) {
      for (int x = 0; x < size.width; x += block_side) step(glm::ivec2(x, row * block_side));
      for (Planes* planes : written) {
        if (planes != nullptr) planes->extend_rows(row * block_side);
      }
    });
  }

  template <typename Step>
  void for_each_tile(const Step& step) {
    const Size tiles = in_squares(frame_.view->size, post::tile_side);
    for_each_row(tiles, [&](int y) {
      for (int x = 0; x < tiles.width; ++x) step(glm::ivec2(x, y));
    });
  }

  template <typename Step>
  void for_each_row(Size size, const Step& step) {
    threads_.run(size.height, [&step](std::uint32_t row) { step(static_cast<int>(row)); });
  }

  // Makes each block, and keeps it in `next` for a later effect, or else writes it to the target.
  template <typename Make>
  void produce(LightPlanes* next, const Make& make) {
    const bool has_alpha = frame_.view->transparent;
    const Size size = frame_.view->size;
    for_each_row(in_squares(size, block_side), [&](int row) {
      PostBlock block{};
      for (glm::ivec2 corner(0, row * block_side); corner.x < size.width; corner.x += block_side) {
        make(corner, block);
        if (next != nullptr) {
          store_light(block.channels, has_alpha, block.has_excess, corner, *next);
        } else {
          write(block.channels, corner);
        }
      }
      if (next != nullptr) next->extend_rows(row * block_side);
    });
  }

  void apply(Effect effect, const LightPlanes& source, LightPlanes* next) {
    produce(next, [&](glm::ivec2 corner, PostBlock& block) {
      load_light(source, corner, frame_.view->transparent, block);
      effect(frame_, corner, block);
    });
  }

  void write(LightBlock& colors, glm::ivec2 corner) const {
    for (int i = 0; i < block_pixels; i += lanes) {
      store3(saturate(load3(colors.data(), i)), colors.data(), i);
    }
    write_block(colors, frame_.view->transparent, corner, frame_.view->target->image);
  }

  void occlude() {
    for_each_block({&frame_.rough_occlusion}, [&](glm::ivec2 at) { find_occlusion(frame_, at); });
    for_each_block({&frame_.occlusion}, [&](glm::ivec2 at) { smooth_occlusion(frame_, at); });
    const bool is_last = !plan_.has_focus() && !plan_.has_motion() && !plan_.has_bloom();
    apply(apply_occlusion, frame_.picture, is_last ? nullptr : &frame_.picture);
  }

  void defocus() {
    for_each_block({&frame_.texels, &frame_.blur_radii},
                   [&](glm::ivec2 at) { shrink_for_focus(frame_, at); });
    for_each_tile([&](glm::ivec2 tile) { summarise_circles(frame_, tile); });
    for_each_block({&frame_.blurred, &frame_.blurred_shares},
                   [&](glm::ivec2 at) { gather_circles(frame_, at); });
    const bool is_last = !plan_.has_motion() && !plan_.has_bloom();
    apply(apply_focus, frame_.picture, is_last ? nullptr : &frame_.picture);
  }

  void streak() {
    for_each_tile([&](glm::ivec2 tile) { summarise_streaks(frame_, tile); });
    for_each_tile([&](glm::ivec2 tile) {
      frame_.streaks_around[tile] = summarise_around(frame_.streak_tiles, tile);
    });
    produce(plan_.has_bloom() ? &frame_.streaked : nullptr,
            [&](glm::ivec2 corner, PostBlock& block) { gather_streaks(frame_, corner, block); });
  }

  void bloom() {
    const LightPlanes& source = plan_.has_motion() ? frame_.streaked : frame_.picture;
    Planes* glow = frame_.glow.data();
    for_each_block({glow}, [&](glm::ivec2 at) {
      find_glow(source, frame_.numbers().bloom_threshold, at, *glow);
    });
    for (int level = 1; level < plan_.bloom_levels; ++level) {
      for_each_block({&glow[level]},
                     [&](glm::ivec2 at) { shrink_glow(glow[level - 1], at, glow[level]); });
    }
    for (int level = plan_.bloom_levels - 2; level >= 0; --level) {
      for_each_block({&glow[level]},
                     [&](glm::ivec2 at) { add_smaller_glow(glow[level + 1], at, glow[level]); });
    }
    apply(apply_bloom, source, nullptr);
  }

  PostFrame& frame_;
  const PostPlan& plan_;
  ThreadPool& threads_;
};

// What lies beyond the picture's edge depends on the vector width, and must decide nothing.
bool shows_excess(const LightBlock& colors, glm::ivec2 corner, const Planes& picture) {
  const Float width = splat(static_cast<float>(picture.size().width));
  BlockMask bright = 0;
  for (int i = 0, end = picture.end_of(corner); i < end; i += lanes) {
    bright |= mask_bits(hn::And(greatest_of(load3(&colors[channel::excess], i)) > splat(0.0F),
                                columns_at(spot_in(corner, i)) < width));
  }
  return bright != 0;
}

}  // namespace

void add_post_block(PostFrame& frame, glm::ivec2 corner, const LightBlock& colors,
                    const BlockArray<float>& depths) {
  store_light(colors, frame.view->transparent, shows_excess(colors, corner, frame.picture), corner,
              frame.picture);
  if (frame.plan().needs_depth()) store_plane(depths, corner, 0, frame.depths);
  if (frame.plan().has_motion()) store_camera_streaks(frame, corner, depths);
}

void add_post_guide(PostFrame& frame, glm::ivec2 corner, const GuideBlock& guide) {
  for (int i = 0, end = frame.depths.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    float& held = frame.depths[0][frame.depths.index(spot)];
    const Float depth = load(guide.depths[i]);
    const Mask shows = hn::And(lanes_of(guide.pixels, i),
                               depth - hn::Abs(depth) * post::guide_tolerance <= load(held));
    store_where(shows, lesser(depth, load(held)), held);
    if (!frame.plan().has_motion()) continue;
    store_streaks(frame, spot, load3(guide.previous_places.data(), i),
                  frame.numbers().perspective > 0 ? depth : splat(1.0F), shows);
  }
}

void finish_post(PostFrame& frame, ThreadPool& threads) { PostRun(frame, threads).run(); }

PostKernels built_post_kernels() { return {add_post_block, add_post_guide, finish_post}; }

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

PostKernels post_kernels(std::size_t simd_target) {
  constexpr std::array<PostKernels (*)(), simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(built_post_kernels);
  while (kernels.at(simd_target) == nullptr) ++simd_target;
  return kernels.at(simd_target)();
}

}  // namespace daedal::cpu
#endif
