// Ambient occlusion: each texel looks at the depths around it, in a pattern that a 4x4 mean
// removes.
#if defined(DAEDAL_POST_OCCLUSION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_OCCLUSION_INL
#undef DAEDAL_POST_OCCLUSION_INL
#else
#define DAEDAL_POST_OCCLUSION_INL
#endif

#include "render/cpu/fog-inl.hpp"
#include "render/cpu/post/resampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

class OcclusionFinder {
 public:
  explicit OcclusionFinder(const PostFrame& frame)
      : frame_(frame),
        numbers_(frame.numbers()),
        last_(frame.depths.size().width - 1, frame.depths.size().height - 1) {}

  // For the texels at `spot`.
  HWY_INLINE void find(Spot spot, float& occlusion, float& depth) const {
    // A pixel at the picture's edge would lack the neighbours that tell its normal.
    const Int x =
        hn::Max(hn::Min(hn::ShiftLeft<1>(count_from(spot.x)), splat(last_.x - 1)), splat(1));
    const Int y = splat(std::max(std::min(2 * spot.y, last_.y - 1), 1));
    const Vec3 centre = point_at(x, y, depth_at(x, y));
    store(centre.z, depth);
    const Mask is_solid = centre.z < splat(post::sky_depth);
    if (mask_bits(is_solid) == 0) return store(splat(0.0F), occlusion);

    const Vec3 across = slope(offset_to(x - 1, y, centre), offset_to(x + 1, y, centre));
    const Vec3 down = slope(offset_to(x, y - 1, centre), offset_to(x, y + 1, centre));
    const Vec3 normal = normalize(cross(down, across));
    const Float reach = at_most(numbers_.occlusion_radius / numbers_.pixel_size.y / w_at(centre.z),
                                numbers_.max_occlusion_pixels);
    Float sum = splat(0.0F);
    for (const auto& tap : frame_.occlusion_pattern) {
      const auto& [along_x, along_y] = tap[spot.y % 4];
      sum +=
          shade_from(x + nearest_int(load(along_x[spot.x % block_side]) * reach),
                     y + nearest_int(load(along_y[spot.x % block_side]) * reach), centre, normal);
    }
    store(hn::IfThenElseZero(is_solid, sum * numbers_.occlusion_gain * through_fog(centre)),
          occlusion);
  }

 private:
  [[nodiscard]] HWY_INLINE Float w_at(Float depth) const {
    return numbers_.perspective > 0 ? depth : splat(1.0F);
  }
  [[nodiscard]] HWY_INLINE Float depth_at(Int x, Int y) const {
    const Int column = hn::Min(hn::Max(x, splat(0)), splat(last_.x));
    return hn::GatherIndex(FloatTag(), frame_.depths[0], indices_of(frame_.depths, column, y));
  }
  // In the camera's space, with y down and z ahead.
  [[nodiscard]] HWY_INLINE Vec3 point_at(Int x, Int y, Float depth) const {
    const glm::vec2 first = 0.5F - numbers_.axis_place;
    return {(to_float(x) + first.x) * numbers_.pixel_size.x * w_at(depth),
            (to_float(y) + first.y) * numbers_.pixel_size.y * w_at(depth), depth};
  }
  // In radii. What lies farther back than one is brought to there.
  [[nodiscard]] HWY_INLINE Vec3 offset_to(Int x, Int y, const Vec3& centre) const {
    const Float depth = lesser(depth_at(x, y), centre.z + numbers_.occlusion_radius);
    return (point_at(x, y, depth) - centre) * splat(1 / numbers_.occlusion_radius);
  }
  // The neighbour whose depth differs less is the likelier to lie on the same surface.
  static HWY_INLINE Vec3 slope(const Vec3& before, const Vec3& after) {
    const Mask back = hn::Abs(before.z) < hn::Abs(after.z);
    return {hn::IfThenElse(back, hn::Neg(before.x), after.x),
            hn::IfThenElse(back, hn::Neg(before.y), after.y),
            hn::IfThenElse(back, hn::Neg(before.z), after.z)};
  }

  [[nodiscard]] HWY_INLINE Float shade_from(Int x, Int y, const Vec3& centre,
                                            const Vec3& normal) const {
    const Vec3 offset = offset_to(x, y, centre);
    const Float distance_squared = dot(offset, offset);
    const Float sine = dot(offset, normal) * inverse_root(distance_squared);
    const IntMask outside =
        hn::Or(hn::Min(x, y) < splat(0), hn::Max(x - last_.x, y - last_.y) > splat(0));
    return hn::IfThenZeroElse(for_floats(outside), saturate(sine - post::occlusion_bias) *
                                                       saturate(1.0F - distance_squared));
  }

  [[nodiscard]] HWY_INLINE Float through_fog(const Vec3& point) const {
    const ViewFog& fog = frame_.view->fog;
    if (!fog.is_on()) return splat(1.0F);
    const Vec3 path{point.x * numbers_.perspective, point.y * numbers_.perspective, point.z};
    const Vec3 up = splat(numbers_.up);
    return fog_visibility(fog, dot(point - path, up) + fog.camera_height, dot(path, up),
                          hn::Sqrt(dot(path, path)));
  }

  const PostFrame& frame_;
  const PostNumbers numbers_;
  glm::ivec2 last_;
};

inline void find_occlusion(PostFrame& frame, glm::ivec2 corner) {
  const OcclusionFinder finder(frame);
  Planes& out = frame.rough_occlusion;
  for (int i = 0, end = out.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    finder.find(spot, out[0][out.index(spot)], out[1][out.index(spot)]);
  }
}

inline void smooth_occlusion(PostFrame& frame, glm::ivec2 corner) {
  const Planes& rough = frame.rough_occlusion;
  const float* amounts = rough[0];
  const float* depths = rough[1];
  const float strictness = 2 / frame.numbers().occlusion_radius;
  for (int i = 0, end = rough.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    const Float own = load(depths[rough.index(spot)]);
    Float sum = splat(0.0F);
    Float total = splat(0.0F);
    for (int y = spot.y - 1; y <= spot.y + 2; ++y) {
      const int first = rough.index(spot.x - 1, y);
#pragma GCC unroll 4
      for (int at = first; at < first + 4; ++at) {
        const Float weight = at_least(1.0F - hn::Abs(load(depths[at]) - own) * strictness, 0.0F);
        sum += load(amounts[at]) * weight;
        total += weight;
      }
    }
    store(saturate(sum / total), frame.occlusion[0][rough.index(spot)]);
    store(own, frame.occlusion[1][rough.index(spot)]);
  }
}

// What is brighter than white is lit directly or glows, and is darkened less.
inline void apply_occlusion(const PostFrame& frame, glm::ivec2 corner, PostBlock& block) {
  const Float tolerance = splat(frame.numbers().occlusion_radius / 16);
  for (int i = 0, end = frame.depths.end_of(corner); i < end; i += lanes) {
    const Spot spot = spot_in(corner, i);
    const Float depth = load(frame.depths[0][frame.depths.index(spot)]);
    Enlarger enlarger(frame.occlusion, spot);
    enlarger.follow(frame.occlusion[1], depth, tolerance);
    const Float lost = enlarger.read(frame.occlusion[0]) / (greatest_of(block.excess(i)) + 1.0F);
    const Float kept = 1.0F - hn::IfThenElseZero(depth < splat(post::sky_depth), lost);
    store3(load3(block.channels.data(), i) * kept, block.channels.data(), i);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
