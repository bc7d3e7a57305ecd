// How a pipeline's triangles meet the depth and the colours that are there.
#pragma once

#include <compare>
#include <daedal/effect.hpp>

namespace daedal::gpu {

// Where a fragment passes, by its depth against the attachment's.
enum class DepthCompare { nearer, nearer_or_equal, farther, farther_or_equal, always };

// How much too far occluders lie: by their slope across pixels, and by steps of the depth's float.
inline constexpr float occluder_offset_pixels = 1.0F;
inline constexpr float occluder_offset_steps = 64.0F;

struct FixedState {
  auto operator<=>(const FixedState&) const = default;

  Cull cull = Cull::none;
  DepthCompare depth_compare = DepthCompare::nearer;  // Without a depth attachment, all pass.
  bool writes_depth = true;
  // Of colours that are multiplied by their alpha. `PassState` has the formulas.
  Blend blend = Blend::none;
  // It writes depth alone, a little too far. The same triangles then pass as `nearer`, where the
  // earlier of two at one depth still wins, which a test for equal depth would reverse.
  bool is_occluder = false;
};

}  // namespace daedal::gpu
