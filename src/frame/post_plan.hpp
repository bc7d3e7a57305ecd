// A view's post effects, as back ends see them. docs/post-effects.md has the formulas.
//
// Places count pixels from the picture's top left corner. A depth is metres along the view axis. A
// texel is 2x2 pixels.
#pragma once

#include <span>

#include "frame/snapshot.hpp"

namespace daedal {

namespace post {
// The depth where nothing was drawn.
inline constexpr float sky_depth = 1.0e12F;
// A surface's excess is the part of its light beyond white, up to this much.
inline constexpr float max_excess = 1000;
// The most pixels that light moves: a blur circle's radius, and half a streak's length.
inline constexpr int max_reach = 48;
// Both blurs first find how far light moves in each square of this many pixels.
inline constexpr int tile_side = 16;
// The guide counts up to this share of its depth behind the picture's, since the two round
// differently.
inline constexpr float guide_tolerance = 0.001F;
// A point behind the previous eye is taken to have had this share of its present w.
inline constexpr float least_previous_w = 1.0e-3F;
inline constexpr int max_bloom_levels = 10;

inline constexpr int occlusion_taps = 12;
inline constexpr int occlusion_patterns = 16;  // One for each texel of a 4x4 square.
inline constexpr float golden_angle = 2.39996323F;
// The sine of the angle above a surface from which things shade it.
inline constexpr float occlusion_bias = 0.1F;
}  // namespace post

// All the numbers, in the std140 layout of shaders/post.glsl.
struct PostNumbers {
  // With w the depth, or 1 for an orthographic camera: from (x w, y w, depth, 1) to the same
  // point's (x w, y w, 0, w) for the previous camera.
  glm::mat4 to_previous_place{1.0F};
  // From a position to that too.
  glm::mat4 previous_place_of{1.0F};
  // A depth is (x + y d) / (z + w d), where d is what a depth buffer holds.
  glm::vec4 depth_terms{0.0F};
  // The world's up, in the camera's space with y down and z ahead.
  glm::vec3 up{0.0F};
  float perspective = 1;  // Or 0.
  glm::vec2 axis_place{0.0F};
  glm::vec2 pixel_size{0.0F};  // Metres, where w is 1.

  // A blur circle's radius is `blur_at_infinity - blur_by_nearness / depth` texels. It is negative
  // in front of the focus.
  float blur_at_infinity = 0;
  float blur_by_nearness = 0;
  // A pixel's streak, which runs both ways, is this share of its motion.
  float streak_share = 0;
  float bloom_threshold = 0;
  float bloom_per_level = 0;
  float occlusion_gain = 0;
  float occlusion_radius = 0;  // Metres.
  float max_occlusion_pixels = 0;
};

struct PostPlan {
  [[nodiscard]] bool has_occlusion() const { return numbers.occlusion_gain > 0; }
  [[nodiscard]] bool has_focus() const { return numbers.blur_by_nearness > 0; }
  [[nodiscard]] bool has_motion() const { return numbers.streak_share > 0; }
  [[nodiscard]] bool has_bloom() const { return bloom_levels > 0; }
  [[nodiscard]] bool needs_depth() const { return has_occlusion() || has_focus() || has_motion(); }

  PostNumbers numbers;
  int bloom_levels = 0;

  // What the picture's depth cannot tell: the triangles that move, and those that are blended. It
  // is like a ground-truth view with the picture's samples, and gives the depth and the motion of
  // pixels where it is in front.
  ViewSnapshot guide;
  // Each of its draws with the place and the pose that it had before.
  std::span<const Draw> previous_draws;
};

inline Size halved(Size size) { return {(size.width + 1) / 2, (size.height + 1) / 2}; }
inline Size in_squares(Size size, int side) {
  return {(size.width + side - 1) / side, (size.height + side - 1) / side};
}

}  // namespace daedal
