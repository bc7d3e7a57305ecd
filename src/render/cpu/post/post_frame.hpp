// What the post effects' kernels work on.
#pragma once

#include <array>

#include "core/thread_pool.hpp"
#include "render/cpu/post/planes.hpp"

namespace daedal::cpu {

// The guide's part of a block: depths, and each pixel's place for the previous camera and pose.
struct GuideBlock {
  BlockMask pixels = 0;
  BlockArray<float> depths;
  VectorBlock previous_places;  // (x w, y w, w)
};

// Of one tile's blur circles, in texels.
struct BlurRange {
  [[nodiscard]] float widest() const { return std::max(-least, greatest); }

  float least = 0;
  float greatest = 0;
  bool has_edge = false;  // Two neighbours differ much.
};

// Of one tile's streaks.
struct StreakSummary {
  float most_steps = 0;
  bool has_edge = false;  // Two neighbours move differently.
  glm::vec2 front{0.0F};  // The longest on the near side of an edge.
};

// For each tap and row of a 4x4 pattern, x and y within a unit circle, across one block.
using OcclusionPattern =
    std::array<std::array<std::array<std::array<float, block_side>, 2>, 4>, post::occlusion_taps>;

struct PostFrame {
  [[nodiscard]] const PostPlan& plan() const { return *view->post; }
  [[nodiscard]] const PostNumbers& numbers() const { return view->post->numbers; }

  const ViewSnapshot* view = nullptr;

  LightPlanes picture;
  Planes depths;

  OcclusionPattern occlusion_pattern{};
  Planes rough_occlusion;  // These two have a texel's occlusion, and then its depth.
  Planes occlusion;

  LightPlanes texels;
  Planes blur_radii;
  SquareGrid<BlurRange> blur_tiles;
  LightPlanes blurred;    // Times their share.
  Planes blurred_shares;  // The rest of a pixel stays sharp.

  Planes streaks;  // x and y.
  SquareGrid<StreakSummary> streak_tiles;
  SquareGrid<StreakSummary> streaks_around;  // Of the tiles that exchange light with each.
  LightPlanes streaked;                      // Only if bloom comes after.

  std::array<Planes, post::max_bloom_levels> glow;
};

struct PostKernels {
  void (*add_block)(PostFrame& frame, glm::ivec2 corner, const LightBlock& colors,
                    const BlockArray<float>& depths);
  void (*add_guide)(PostFrame& frame, glm::ivec2 corner, const GuideBlock& guide);
  void (*finish)(PostFrame& frame, ThreadPool& threads);
};

PostKernels post_kernels(std::size_t simd_target);

}  // namespace daedal::cpu
