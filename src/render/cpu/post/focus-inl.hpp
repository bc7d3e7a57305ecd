// Depth of field. A texel is the mean of those in its own blur circle that are not in front of it,
// under the circles of those that are. So a sharp thing lends no colour to what lies behind it.
//
// All lanes read at the same offset from their texels, so every tap is a plain load.
#if defined(DAEDAL_POST_FOCUS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_FOCUS_INL
#undef DAEDAL_POST_FOCUS_INL
#else
#define DAEDAL_POST_FOCUS_INL
#endif

#include <cmath>
#include <numbers>

#include "render/cpu/post/developing-inl.hpp"
#include "render/cpu/post/resampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

inline constexpr int max_blur_radius = post::max_reach / 2;
static_assert(post::tile_side == 2 * block_side, "A tile is one block of texels");

HWY_INLINE Float blur_radius(const PostNumbers& numbers, Float depth) {
  const Float radius =
      numbers.blur_at_infinity - numbers.blur_by_nearness / at_least(depth, 1.0e-12F);
  return at_most(at_least(radius, -max_blur_radius), max_blur_radius);
}

// A texel has the mean colour of its pixels, and the radius of the nearest.
inline void shrink_for_focus(PostFrame& frame, glm::ivec2 corner) {
  const bool has_alpha = frame.view->transparent;
  const bool has_excess = has_excess_under(frame.picture, corner);
  LightBlock means;
  for (int k = 0; k < channel::count; ++k) {
    if (!is_in_use(k, has_alpha, has_excess)) continue;
    for (int i = 0; i < block_pixels; i += lanes) {
      const std::array<Float, 4> under = entries_under(frame.picture, k, spot_in(corner, i));
      store(((under[0] + under[1]) + (under[2] + under[3])) * 0.25F, means[k][i]);
    }
  }
  store_light(means, has_alpha, has_excess, corner, frame.texels);

  BlockArray<float> radii;
  for (int i = 0; i < block_pixels; i += lanes) {
    const std::array<Float, 4> depths = entries_under(frame.depths, 0, spot_in(corner, i));
    const Float nearest = lesser(lesser(depths[0], depths[1]), lesser(depths[2], depths[3]));
    store(blur_radius(frame.numbers(), nearest), radii[i]);
  }
  store_plane(radii, corner, 0, frame.blur_radii);
}

inline void summarise_circles(PostFrame& frame, glm::ivec2 tile) {
  const Planes& planes = frame.blur_radii;
  const float* radii = planes[0];
  Float lowest = splat(infinity);
  Float highest = splat(-infinity);
  Float jump = splat(0.0F);
  for (int i = 0; i < block_pixels; i += lanes) {
    const Spot spot = spot_in(tile * block_side, i);
    const Float radius = load(radii[planes.index(spot)]);
    lowest = lesser(lowest, radius);
    highest = greater(highest, radius);
    for (const int next : {planes.index(spot.x + 1, spot.y), planes.index(spot.x, spot.y + 1)}) {
      jump = greater(jump, hn::Abs(load(radii[next]) - radius));
    }
  }
  constexpr float least_edge = 0.25F;  // Texels of radius.
  frame.blur_tiles[tile] = {least_lane(lowest), greatest_lane(highest),
                            greatest_lane(jump) > least_edge};
}

// Blurs one block of texels.
class CircleGatherer {
 public:
  CircleGatherer(const PostFrame& frame, glm::ivec2 corner)
      : texels_(frame.texels), radii_(frame.blur_radii[0]) {
    const BlurRange own = frame.blur_tiles[corner / block_side];
    reach_ = own.widest();
    // The least radius of a texel that no texel of this block counts as in front of it.
    const float level_with_all = own.greatest - front_margin(own.greatest);
    frame.blur_tiles.visit_around(
        corner / block_side, max_blur_radius / block_side,
        [&](const BlurRange& other, glm::ivec2 offset) {
          if (other.least >= level_with_all && !other.has_edge) return;
          const float its_reach = std::max(-other.least, std::min(other.greatest, own.greatest));
          const glm::vec2 gap = glm::max(glm::abs(offset) * block_side - (block_side - 1), 0);
          if (glm::length(gap) >= std::max(own.widest(), its_reach) + 0.5F) return;
          reach_ = std::max(reach_, its_reach);
          has_front_ = true;
        });
    measure_circle();
  }

  // No texel moves any light out of itself, or into this block.
  [[nodiscard]] bool is_idle() const { return reach_ <= sharp_radius; }
  [[nodiscard]] int rows() const { return rows_; }

  // Stores the blurred light times its share, and returns that share.
  HWY_INLINE Float gather(const Trio& light, Spot spot, BlockArray<float>* out, int i) const {
    const Float own = load(radii_[texels_.index(spot)]);
    const Sums sums = has_front_ ? sum_layers(light, spot, own) : sum_evenly(light, spot, own);
    // Texels themselves blur as much as a circle of one texel's radius, so less is mixed with
    // pixels.
    constexpr float sharp = sharp_radius * sharp_radius;
    const Float softness = saturate((own * own - sharp) * (1 / (1 - sharp)));
    const Float covered = at_most(sums.front_weight, 1.0F);
    const Float behind = (1.0F - covered) * softness;
    store3(sums.front * (1.0F / at_least(sums.front_weight, 1.0F)) +
               sums.rest * (behind / sums.rest_weight),
           out, i);
    return covered + behind;
  }

 private:
  static constexpr float sharp_radius = 0.25F;
  static constexpr float margin_share = 0.25F;
  static constexpr float least_margin = 0.05F;

  struct Sums {
    static HWY_INLINE Sums of_nothing() {
      const Float zero = splat(0.0F);
      return {grey(zero), grey(zero), zero, zero};
    }

    Vec3 front;
    Vec3 rest;
    Float front_weight;
    Float rest_weight;
  };

  // A texel begins to count as in front once its radius is this much less, and does fully at twice.
  static float front_margin(float radius) { return std::abs(radius) * margin_share + least_margin; }

  // Finds the taps in one quarter of the widest circle: the width of each row, and their distances.
  void measure_circle() {
    const float limit = reach_ + 0.5F;
    for (rows_ = 0; static_cast<float>(rows_) < limit; ++rows_) {
      int& width = widths_[rows_] = 0;
      for (; static_cast<float>(width * width + rows_ * rows_) < limit * limit; ++width) {
        distances_[rows_][width] = std::sqrt(static_cast<float>(width * width + rows_ * rows_));
      }
    }
  }

  // Four taps share each distance. Those on an axis come twice, at half the weight.
  [[nodiscard]] HWY_INLINE Sums sum_evenly(const Trio& light, Spot spot, Float own) const {
    const Float rim = hn::Abs(own) + 0.5F;
    Sums sums = Sums::of_nothing();
    for (int y = 0; y < rows_; ++y) {
      const int above = texels_.index(spot.x, spot.y - y);
      const int below = texels_.index(spot.x, spot.y + y);
      const float row_share = y == 0 ? 0.5F : 1.0F;
      Float share = splat(row_share / 2);
      for (int x = 0; x < widths_[y]; ++x, share = splat(row_share)) {
        const Float weight = saturate(rim - distances_[y][x]) * share;
        sums.rest = sums.rest + ((light.at(above - x) + light.at(above + x)) +
                                 (light.at(below - x) + light.at(below + x))) *
                                    weight;
        sums.rest_weight += weight;
      }
    }
    sums.rest_weight = sums.rest_weight * 4.0F;
    return sums;
  }

  [[nodiscard]] HWY_INLINE Sums sum_layers(const Trio& light, Spot spot, Float own) const {
    const Float per_margin = 1.0F / (hn::Abs(own) * margin_share + least_margin);
    Sums sums = Sums::of_nothing();
    for (int y = 1 - rows_; y < rows_; ++y) {
      const int middle = texels_.index(spot.x, spot.y + y);
      const auto& distances = distances_[std::abs(y)];
      for (int width = widths_[std::abs(y)], x = 1 - width; x < width; ++x) {
        const Float distance = splat(distances[std::abs(x)]);
        const Float other = load(radii_[middle + x]);
        const Float in_front = saturate((own - other) * per_margin - 1.0F);
        // What lies behind is seen through the texel's own circle.
        const Float radius = hn::Abs(lesser(other, own));
        // With its soft rim, a circle has this area. One within a texel has that texel's.
        const Float area =
            at_least((radius * radius + 1.0F / 12) * std::numbers::pi_v<float>, 1.0F);
        const Float weight = saturate(radius + 0.5F - distance) / area;
        const Float front = weight * in_front;
        const Float rest = weight - front;
        const Vec3 color = light.at(middle + x);
        sums.front = sums.front + color * front;
        sums.rest = sums.rest + color * rest;
        sums.front_weight += front;
        sums.rest_weight += rest;
      }
    }
    return sums;
  }

  const Planes& texels_;
  const float* radii_;
  float reach_;
  bool has_front_ = false;
  int rows_ = 0;
  std::array<int, max_blur_radius + 1> widths_;
  std::array<std::array<float, max_blur_radius + 1>, max_blur_radius + 1> distances_;
};

inline void gather_circles(PostFrame& frame, glm::ivec2 corner) {
  const CircleGatherer gatherer(frame, corner);
  const bool has_alpha = frame.view->transparent;
  const bool has_excess =
      !gatherer.is_idle() && frame.texels.has_excess_near(corner, gatherer.rows() - 1);
  LightBlock blurred{};
  BlockArray<float> shares{};
  for (const int first : trio_starts) {
    if (gatherer.is_idle() || !is_trio_in_use(first, has_alpha, has_excess)) continue;
    const Trio light(frame.texels, first);
    for (int i = 0, end = frame.texels.end_of(corner); i < end; i += lanes) {
      store(gatherer.gather(light, spot_in(corner, i), &blurred[first], i), shares[i]);
    }
  }
  store_light(blurred, has_alpha, has_excess, corner, frame.blurred);
  store_plane(shares, corner, 0, frame.blurred_shares);
}

// Each pixel takes its blurred share from the texels that lie at about its own depth.
inline void apply_focus(const PostFrame& frame, glm::ivec2 corner, PostBlock& block) {
  const LightPlanes& blurred = frame.blurred;
  const Trio colors(blurred, 0);
  const Trio excesses(blurred, channel::excess);
  const bool gets_excess = block.has_excess || blurred.has_excess_near(corner / 2, 1);
  LightBlock& out = block.channels;
  for (int i = 0, end = frame.depths.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    const Float radius =
        blur_radius(frame.numbers(), load(frame.depths[0][frame.depths.index(spot)]));
    Enlarger enlarger(blurred, spot);
    constexpr float alike_within = 1.0F / 16;  // Of the radius, and of one texel more.
    enlarger.follow(frame.blur_radii[0], radius, (hn::Abs(radius) + 1.0F) * alike_within);
    const Float sharp = at_least(1.0F - enlarger.read(frame.blurred_shares[0]), 0.0F);
    store3(load3(out.data(), i) * sharp + enlarger.read(colors), out.data(), i);
    if (frame.view->transparent) {
      float& alpha = out[channel::alpha][i];
      store(load(alpha) * sharp + enlarger.read(blurred[channel::alpha]), alpha);
    }
    if (!gets_excess) continue;
    const Vec3 arrived = enlarger.read(excesses);
    store3(block.excess(i) * sharp + arrived, &out[channel::excess], i);
    develop(*frame.view, arrived, i, out);
  }
  block.has_excess = gets_excess;
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
