#include "render/cpu/post/post_chain.hpp"

#include "core/exact_math.hpp"

namespace daedal::cpu {
namespace {

// The 16 patterns take turns along one sunflower's spiral, which is denser towards its middle.
OcclusionPattern make_occlusion_pattern() {
  OcclusionPattern pattern{};
  for (int tap = 0; tap < post::occlusion_taps; ++tap) {
    for (int row = 0; row < 4; ++row) {
      for (int column = 0; column < block_side; ++column) {
        const int point = tap * post::occlusion_patterns + row * 4 + column % 4;
        const double radius = (point + 0.5) / (post::occlusion_taps * post::occlusion_patterns);
        const double angle = point * double{post::golden_angle};
        pattern[tap][row][0][column] = static_cast<float>(radius * exact::cosine(angle));
        pattern[tap][row][1][column] = static_cast<float>(radius * exact::sine(angle));
      }
    }
  }
  return pattern;
}

}  // namespace

PostChain::PostChain(std::size_t simd_target) : kernels_(post_kernels(simd_target)) {
  frame_.occlusion_pattern = make_occlusion_pattern();
}

void PostChain::begin(const ViewSnapshot& view) {
  const PostPlan& plan = *view.post;
  const Size half = halved(view.size);
  const Size tiles = in_squares(view.size, post::tile_side);
  frame_.view = &view;
  frame_.picture.fit(view.size);
  if (plan.needs_depth()) frame_.depths.fit(view.size, 1);
  if (plan.has_occlusion()) {
    frame_.rough_occlusion.fit(half, 2);
    frame_.occlusion.fit(half, 2);
  }
  if (plan.has_focus()) {
    frame_.texels.fit(half);
    frame_.blur_radii.fit(half, 1);
    frame_.blur_tiles.fit(tiles);
    frame_.blurred.fit(half);
    frame_.blurred_shares.fit(half, 1);
  }
  if (plan.has_motion()) {
    frame_.streaks.fit(view.size, 2);
    frame_.streak_tiles.fit(tiles);
    frame_.streaks_around.fit(tiles);
    if (plan.has_bloom()) frame_.streaked.fit(view.size);
  }
  Size size = view.size;
  for (int level = 0; level < plan.bloom_levels; ++level) {
    size = halved(size);
    frame_.glow.at(level).fit(size, 3);
  }
}

}  // namespace daedal::cpu
