// Follows a block's rays from surface to surface, and groups their hits by material.
#if defined(DAEDAL_WALK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_WALK_INL
#undef DAEDAL_WALK_INL
#else
#define DAEDAL_WALK_INL
#endif

#include <cstring>

#include "render/cpu/trace/hit_points-inl.hpp"
#include "render/cpu/trace/sight_filter.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Some rays whose hits all shade alike.
struct HitGroup {
  const TracedPart* part = nullptr;
  BlockMask rays = 0;
};

//   Walk walk(traced, rays, sight);
//   while (walk.next()) walk.pass(those of walk.group() that go on);
class Walk {
 public:
  // It moves the rays' starts.
  Walk(const TracedView& traced, Rays& rays, Sight sight)
      : traced_(traced), rays_(rays), sight_(sight), waiting_(rays.mask) {
    // Masked stores and uncovered lanes read these before anything is written.
    std::memset(&points_, 0, sizeof(points_));
    std::memset(&hits_, 0, sizeof(hits_));
    std::memset(&passed_, 0, sizeof(passed_));
    if (rays.from_camera && !traced.plot.empty()) before_lines_ = rays.mask;
  }

  // Moves to the next group; each ray meets its surfaces nearest first. False at the end.
  bool next() {
    do {
      if (ungrouped_ == 0) {
        if (waiting_ == 0 || layers_ > most_layers) return false;
        if (layers_ == most_layers) skip_to_opaque();
        trace();
      }
      group_.rays = 0;
      if (ungrouped_ != 0) take_group();
    } while (group_.rays == 0);
    return true;
  }

  // Makes the next surface the last: it passes all that is not opaque.
  void skip_to_opaque() {
    layers_ = most_layers;
    passed_.fill(infinity);
  }

  // Lets some of the group's rays go on.
  void pass(BlockMask some) {
    if (some == 0) return;
    waiting_ |= some;
    const Coverage rows = coverage_of(some);
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Float distance = load(hits_.distances[i]);
      const Float doubt = doubt_at(i);
      const Mask passes = lanes_of(some, i);
      store_where(passes, greater(distance - doubt, load(rays_.starts[i])), rays_.starts[i]);
      store_where(passes, distance + doubt, passed_[i]);
    }
  }

  [[nodiscard]] const HitGroup& group() const { return group_; }
  [[nodiscard]] const HitPoints& points() const { return points_; }
  [[nodiscard]] const Hits& hits() const { return hits_; }
  // For each ray, how far away the last surface that it has passed is.
  [[nodiscard]] const BlockArray<float>& passed() const { return passed_; }
  // The rays that have found nothing more.
  [[nodiscard]] BlockMask escaped() const { return escaped_; }

 private:
  static constexpr int most_layers = 64;

  // How far rounding may have moved a hit along its ray.
  [[nodiscard]] HWY_INLINE Float doubt_at(int i) const {
    constexpr float least_cosine = 0.01F;
    const Float cosine =
        at_least(hn::Abs(dot(rays_.direction(i), points_.facing(i))), least_cosine);
    return (load(points_.margins[i]) + load(hits_.distances[i]) * rounding_share) / cosine;
  }

  // Most of a picture's rays first meet something that they see, so they start with no filter.
  [[nodiscard]] bool is_filtered() const { return layers_ > 1 || sight_ != Sight::picture; }

  void trace() {
    ++layers_;
    SightFilter filter(traced_, sight_, passed_);
    ungrouped_ = traced_.structure().find_nearest(rays_.batch(traced_, waiting_),
                                                  is_filtered() ? &filter : nullptr, hits_.batch());
    if ((waiting_ & before_lines_) != 0) meet_lines();
    escaped_ |= waiting_ & ~ungrouped_;
    waiting_ = 0;
  }

  void meet_lines() {
    const ViewSnapshot& view = traced_.view();
    for (BlockMask left = waiting_ & before_lines_; left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      const BlockMask ray = BlockMask{1} << i;
      const glm::ivec2 pixel = rays_.corner + glm::ivec2(i % block_side, i / block_side);
      const PlottedPixel& line = traced_.plot[std::size_t{1} * pixel.y * view.size.width + pixel.x];
      const glm::vec3 direction(rays_.directions[0][i], rays_.directions[1][i],
                                rays_.directions[2][i]);
      const float distance = (line.depth - traced_.camera.origin_depth) /
                             glm::dot(direction, glm::vec3(view.depth_plane));
      if (!(distance < ((ungrouped_ & ray) != 0 ? hits_.distances[i] : rays_.ends[i]))) continue;
      hits_.rows[i] = line.row;
      hits_.parts[i] = line.part;
      hits_.triangles[i] = line.primitive;
      hits_.weights[0][i] = line.along;
      hits_.weights[1][i] = 0;
      hits_.distances[i] = distance;
      ungrouped_ |= ray;
      before_lines_ &= ~ray;
    }
  }

  // Those of `among` that have the same number as its first ray.
  static HWY_INLINE BlockMask like_first(const BlockArray<std::int32_t>& numbers, BlockMask among) {
    const Int wanted = splat(numbers[std::countr_zero(among)]);
    BlockMask same = 0;
#pragma GCC unroll 16
    for (int i = 0; i < block_pixels; i += lanes)
      same |= mask_bits(load(numbers[i]) == wanted) << i;
    return same & among;
  }

  [[nodiscard]] const TracedPart& part_of_first(BlockMask among) const {
    const int ray = std::countr_zero(among);
    return traced_.part(hits_.rows[ray], hits_.parts[ray]);
  }

  static bool shade_alike(const TracedPart& one, const TracedPart& other) {
    if (&one == &other) return true;
    return one.draw != nullptr && other.draw != nullptr && one.top->surface == other.top->surface &&
           one.top->under == nullptr && other.top->under == nullptr;
  }

  void take_group() {
    group_.part = &part_of_first(ungrouped_);
    for (BlockMask left = ungrouped_; left != 0;) {
      const TracedPart& part = part_of_first(left);
      const BlockMask in_part = like_first(hits_.parts, like_first(hits_.rows, left));
      left &= ~in_part;
      if (!shade_alike(*group_.part, part)) continue;
      ungrouped_ &= ~in_part;
      if (part.draw != nullptr) interpolate(part, in_part);
      const Role& role = part.role(sight_);
      // At a grazing angle the filter may have seen another side, and would find it again.
      if (is_filtered() && role.fronts != role.backs) {
        points_.backs = role.backs ? points_.backs | in_part : points_.backs & ~in_part;
      }
      const BlockMask seen = role.seen_by(in_part, points_.backs);
      group_.rays |= seen;
      waiting_ |= in_part & ~seen;
    }
    if (sight_ == Sight::picture && group_.rays != 0 && has_inside(*group_.part->top->surface)) {
      prefer_what_glass_touches();
    }
  }

  void interpolate(const TracedPart& part, BlockMask in_part) {
    while (in_part != 0) {
      const BlockMask in_triangle = like_first(hits_.triangles, in_part);
      in_part &= ~in_triangle;
      HitInterpolator(traced_, rays_, hits_, part, in_triangle).interpolate(points_);
    }
  }

  // Where glass stands on a floor, rounding alone would choose between the two.
  void prefer_what_glass_touches() {
    const BlockMask leaving = group_.rays & points_.backs;
    if (leaving == 0) return;
    BlockArray<float> starts;
    BlockArray<float> ends;
    for (int i = 0; i < block_pixels; i += lanes) {
      const Float distance = load(hits_.distances[i]);
      store(at_least(distance - doubt_at(i), 0.0F), starts[i]);
      store(distance + doubt_at(i), ends[i]);
    }
    RayBatch batch = rays_.batch(traced_, leaving);
    batch.starts = starts.data();
    batch.ends = ends.data();
    OpaqueFilter filter(traced_, sight_);
    const BlockMask touching = traced_.structure().find_blocked(batch, &filter);
    group_.rays &= ~touching;
    pass(touching);
  }

  HitPoints points_;
  Hits hits_;
  BlockArray<float> passed_;
  const TracedView& traced_;
  Rays& rays_;
  Sight sight_;
  HitGroup group_;
  BlockMask waiting_;  // To be traced.
  BlockMask ungrouped_ = 0;
  BlockMask escaped_ = 0;
  BlockMask before_lines_ = 0;
  int layers_ = 0;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
