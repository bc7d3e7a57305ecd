// Motion blur. A pixel is the mean of those along its own streak, under the streaks of nearer
// things that move differently. Those are looked for along the longest streak of any outline
// nearby.
//
// A streak is walked a pixel at a time along the axis in which it runs more.
#if defined(DAEDAL_POST_MOTION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_MOTION_INL
#undef DAEDAL_POST_MOTION_INL
#else
#define DAEDAL_POST_MOTION_INL
#endif

#include "render/cpu/post/developing-inl.hpp"
#include "render/cpu/post/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// From where the pixels at `spot` were, as (x w, y w, w), and the w that they have now.
HWY_INLINE void store_streaks(PostFrame& frame, Spot spot, const Vec3& previous, Float w,
                              Mask wanted) {
  const Float scale =
      frame.numbers().streak_share / greater(previous.z, w * post::least_previous_w);
  const Float x = ((columns_at(spot) + 0.5F) * previous.z - previous.x) * scale;
  const Float y = (previous.z * (static_cast<float>(spot.y) + 0.5F) - previous.y) * scale;
  const Float length = greater(hn::Abs(x), hn::Abs(y));
  const Float kept = at_most(float{post::max_reach} / length, 1.0F);
  // A thing that was infinitely far off gives no number.
  const Mask is_known = hn::Abs(x) + hn::Abs(y) < splat(infinity);
  const int at = frame.streaks.index(spot);
  store_where(wanted, hn::IfThenElseZero(is_known, x * kept), frame.streaks[0][at]);
  store_where(wanted, hn::IfThenElseZero(is_known, y * kept), frame.streaks[1][at]);
}

// Of things that stand still.
inline void store_camera_streaks(PostFrame& frame, glm::ivec2 corner,
                                 const BlockArray<float>& depths) {
  const glm::mat4 matrix = frame.numbers().to_previous_place;
  const bool perspective = frame.numbers().perspective > 0;
  for (int i = 0, end = frame.streaks.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    const Float depth = load(depths[i]);
    const Float w = perspective ? depth : splat(1.0F);
    const Vec3 place{(columns_at(spot) + 0.5F) * w, w * (static_cast<float>(spot.y) + 0.5F), depth};
    const Vec3 previous{row_times(matrix, 0, place), row_times(matrix, 1, place),
                        row_times(matrix, 3, place)};
    // An orthographic camera has no place for the sky, which then stands still.
    const Float known =
        hn::IfThenElseZero(depth < splat(perspective ? infinity : post::sky_depth), splat(1.0F));
    store_streaks(frame, spot, previous * known, w, lanes_of(whole_block, 0));
  }
}

// Neighbours whose streaks differ by more pixels than this lie on either side of an edge.
inline constexpr float least_streak_edge = 1;

inline float steps_in(glm::vec2 streak) { return std::max(std::abs(streak.x), std::abs(streak.y)); }

// The longest of equals is the first, row by row.
inline void summarise_streaks(PostFrame& frame, glm::ivec2 tile) {
  const Planes& streaks = frame.streaks;
  const float* xs = streaks[0];
  const float* ys = streaks[1];
  const float* depths = frame.depths[0];
  const glm::ivec2 corner = tile * post::tile_side;
  // Lengths keep their order as bits, and lend the lowest to the pixel's number.
  constexpr int last_number = post::tile_side * post::tile_side - 1;
  Int best = splat(0);
  Float most_steps = splat(0.0F);
  Float widest_jump = splat(0.0F);
  for (int i = 0; i <= last_number; i += lanes) {
    const Spot spot{corner.x + i % post::tile_side, corner.y + i / post::tile_side};
    const int at = streaks.index(spot);
    const Float x = load(xs[at]);
    const Float y = load(ys[at]);
    Float jump_behind = splat(0.0F);
#pragma GCC unroll 4
    for (const int next :
         {at - 1, at + 1, streaks.index(spot.x, spot.y - 1), streaks.index(spot.x, spot.y + 1)}) {
      const Float jump = hn::Abs(load(xs[next]) - x) + hn::Abs(load(ys[next]) - y);
      widest_jump = greater(widest_jump, jump);
      jump_behind =
          greater(jump_behind, hn::IfThenElseZero(load(depths[next]) > load(depths[at]), jump));
    }
    const Float steps = greater(hn::Abs(x), hn::Abs(y));
    most_steps = greater(most_steps, steps);
    const Int key = (bits_of(steps) & ~last_number) + (splat(last_number) - count_from(i));
    best = hn::Max(best, hn::IfThenElseZero(for_ints(jump_behind > splat(least_streak_edge)), key));
  }
  StreakSummary& summary = frame.streak_tiles[tile] = {
      greatest_lane(most_steps), greatest_lane(widest_jump) > least_streak_edge};
  const int key = greatest_lane(best);
  if (key == 0) return;
  const int number = last_number - (key & last_number);
  const int at =
      streaks.index(corner.x + number % post::tile_side, corner.y + number / post::tile_side);
  summary.front = {xs[at], ys[at]};
}

// A tile's own, with the edges that it can read and the fronts that can reach it.
inline StreakSummary summarise_around(const SquareGrid<StreakSummary>& tiles, glm::ivec2 tile) {
  StreakSummary around = tiles[tile];
  tiles.visit_around(
      tile, post::max_reach / post::tile_side, [&](const StreakSummary& other, glm::ivec2 offset) {
        if (!other.has_edge) return;
        const glm::vec2 gap = glm::abs(offset) * post::tile_side - post::tile_side;
        const bool arrives = gap.x <= std::abs(other.front.x) && gap.y <= std::abs(other.front.y);
        if (arrives && steps_in(other.front) > steps_in(around.front)) around.front = other.front;
        around.has_edge |= arrives || std::max(gap.x, gap.y) <= around.most_steps;
      });
  return around;
}

// Blurs one block.
class StreakGatherer {
 public:
  StreakGatherer(const PostFrame& frame, glm::ivec2 corner)
      : picture_(frame.picture),
        depths_(frame.depths[0]),
        xs_(frame.streaks[0]),
        ys_(frame.streaks[1]),
        around_(frame.streaks_around[corner / post::tile_side]) {
    const int middle = picture_.index(corner.x + block_side / 2, corner.y + block_side / 2);
    const glm::vec2 typical(xs_[middle], ys_[middle]);
    const glm::vec2 step = step_of(typical);
    Float longest = splat(0.0F);
    Float stray = splat(0.0F);
    for (int i = 0; i < block_pixels; i += lanes) {
      const Pixels pixels = pixels_at(picture_.index(spot_in(corner, i)));
      longest = greater(longest, pixels.steps());
      stray = greater(stray, hn::Abs(pixels.x * step.y - pixels.y * step.x));
    }
    own_taps_ = taps_for(greatest_lane(longest));
    front_taps_ = taps_for(steps_in(around_.front));
    // Where all streaks end close to one line, its taps serve for all, and are plain loads.
    constexpr float farthest_stray = 0.75F;  // Pixels.
    shares_line_ = steps_in(typical) > 0 && greatest_lane(stray) < farthest_stray;
    if (shares_line_) trace_line(step, own_taps_, own_line_);
    trace_line(step_of(around_.front), front_taps_, front_line_);
  }

  // How far it reads; 0 if the block stays as it is.
  [[nodiscard]] int reach() const { return std::max(own_taps_, front_taps_); }

  // Stores the blurred light, and returns the share of it that is the pixels' own.
  HWY_INLINE Float gather(const Trio& light, Spot spot, BlockArray<float>* out, int i) const {
    const int at = picture_.index(spot);
    const Pixels own = pixels_at(at);
    Sum rest{light.at(at), splat(1.0F)};
    if (shares_line_) {
      add_shared_line(light, spot, own, rest);
    } else {
      add_own_lines(light, spot, own, rest);
    }
    const Sum front = sum_front(light, spot, own);
    const Float own_share = at_least(1.0F - front.weight, 0.0F) / rest.weight;
    store3(front.light * (1.0F / at_least(front.weight, 1.0F)) + rest.light * own_share, out, i);
    return own_share;
  }

 private:
  using Line = std::array<glm::ivec2, post::max_reach + 1>;

  struct Pixels {
    [[nodiscard]] HWY_INLINE Float steps() const { return greater(hn::Abs(x), hn::Abs(y)); }
    // From 0 to 1: how far the others are nearer things that move differently.
    [[nodiscard]] HWY_INLINE Float crossed_by(const Pixels& other) const {
      const Float difference = hn::Abs(other.x - x) + hn::Abs(other.y - y);
      // Parts of one surface differ by up to this share of their streaks, and half a pixel.
      constexpr float within_surface = 0.25F;
      return hn::IfThenElseZero(other.depth < depth,
                                saturate(difference - steps() * within_surface - 0.5F));
    }

    Float x;
    Float y;
    Float depth;
  };

  struct Sum {
    HWY_INLINE void add(const Vec3& color, Float share) {
      light = light + color * share;
      weight += share;
    }

    Vec3 light;
    Float weight;
  };

  static int taps_for(float steps) { return static_cast<int>(std::ceil(steps - 0.5F)); }
  static glm::vec2 step_of(glm::vec2 streak) {
    return streak / std::max(steps_in(streak), 1.0e-6F);
  }
  static void trace_line(glm::vec2 step, int taps, Line& line) {
    for (int tap = 1; tap <= taps; ++tap) {
      const glm::vec2 place = step * static_cast<float>(tap);
      line[tap] = {std::nearbyint(place.x), std::nearbyint(place.y)};
    }
  }
  // A streak of this many steps each way covers this much of a tap.
  static HWY_INLINE Float covers(Float steps, int tap) {
    return saturate(steps - (static_cast<float>(tap) - 0.5F));
  }

  [[nodiscard]] HWY_INLINE Pixels pixels_at(int at) const {
    return {load(xs_[at]), load(ys_[at]), load(depths_[at])};
  }
  [[nodiscard]] HWY_INLINE Pixels pixels_at(Int at) const {
    const FloatTag tag;
    return {hn::GatherIndex(tag, xs_, at), hn::GatherIndex(tag, ys_, at),
            hn::GatherIndex(tag, depths_, at)};
  }

  template <typename Index>
  HWY_INLINE void add_pair(const Trio& light, const Pixels& own, Index ahead, Index behind, int tap,
                           Sum& sum) const {
    const Float share = covers(own.steps(), tap);
    if (around_.has_edge) {
      sum.add(light.at(ahead), share * (1.0F - own.crossed_by(pixels_at(ahead))));
      sum.add(light.at(behind), share * (1.0F - own.crossed_by(pixels_at(behind))));
    } else {
      sum.add(light.at(ahead) + light.at(behind), share);
      sum.weight += share;
    }
  }

  HWY_INLINE void add_shared_line(const Trio& light, Spot spot, const Pixels& own, Sum& sum) const {
    for (int tap = 1; tap <= own_taps_; ++tap) {
      const glm::ivec2 offset = own_line_[tap];
      add_pair(light, own, picture_.index(spot.x + offset.x, spot.y + offset.y),
               picture_.index(spot.x - offset.x, spot.y - offset.y), tap, sum);
    }
  }

  HWY_INLINE void add_own_lines(const Trio& light, Spot spot, const Pixels& own, Sum& sum) const {
    const Float per_step = 1.0F / at_least(own.steps(), 1.0e-6F);
    const Int x = count_from(spot.x);
    const Int y = splat(spot.y);
    for (int tap = 1; tap <= own_taps_; ++tap) {
      const Int across = nearest_int(own.x * per_step * static_cast<float>(tap));
      const Int down = nearest_int(own.y * per_step * static_cast<float>(tap));
      add_pair(light, own, indices_of(picture_, x + across, y + down),
               indices_of(picture_, x - across, y - down), tap, sum);
    }
  }

  // Each spreads its light evenly over its streak, as far as that runs along the line.
  [[nodiscard]] HWY_INLINE Sum sum_front(const Trio& light, Spot spot, const Pixels& own) const {
    Sum sum{grey(splat(0.0F)), splat(0.0F)};
    if (front_taps_ == 0) return sum;
    const glm::vec2 step = step_of(around_.front);
    const glm::vec2 to_steps = step / glm::dot(step, step);
    for (int tap = 1; tap <= front_taps_; ++tap) {
#pragma GCC unroll 2
      for (const glm::ivec2 offset : {front_line_[tap], -front_line_[tap]}) {
        const int at = picture_.index(spot.x + offset.x, spot.y + offset.y);
        const Pixels other = pixels_at(at);
        const Float steps = hn::Abs(other.x * to_steps.x + other.y * to_steps.y);
        sum.add(light.at(at),
                own.crossed_by(other) * covers(steps, tap) / at_least(steps * 2.0F, 1.0F));
      }
    }
    return sum;
  }

  const Planes& picture_;
  const float* depths_;
  const float* xs_;
  const float* ys_;
  StreakSummary around_;
  int own_taps_;
  int front_taps_;
  bool shares_line_;
  Line own_line_;
  Line front_line_;
};

inline void gather_streaks(const PostFrame& frame, glm::ivec2 corner, PostBlock& block) {
  const LightPlanes& picture = frame.picture;
  const bool has_alpha = frame.view->transparent;
  const StreakSummary& around = frame.streaks_around[corner / post::tile_side];
  if (std::max(around.most_steps, steps_in(around.front)) <= 0.5F) {
    return load_light(picture, corner, has_alpha, block);
  }
  const StreakGatherer gatherer(frame, corner);
  block.has_excess = picture.has_excess_near(corner, gatherer.reach());
  for (const int first : trio_starts) {
    if (!is_trio_in_use(first, has_alpha, block.has_excess)) continue;
    const Trio light(picture, first);
    for (int i = 0, end = picture.end_of(corner); i < end; i += lanes) {
      const Spot spot = spot_in(corner, i);
      const Float own_share = gatherer.gather(light, spot, &block.channels[first], i);
      if (first != channel::excess) continue;
      const Vec3 arrived = block.excess(i) - light.at(picture.index(spot)) * own_share;
      develop(*frame.view, at_least(arrived, 0.0F), i, block.channels);
    }
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
