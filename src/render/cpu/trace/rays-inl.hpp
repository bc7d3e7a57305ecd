// A ray for each pixel of a block.
#if defined(DAEDAL_RAYS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_RAYS_INL
#undef DAEDAL_RAYS_INL
#else
#define DAEDAL_RAYS_INL
#endif

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/trace/traced_view.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

static_assert(rays_per_batch == block_pixels);

// Two distances along a ray to one surface differ by less than this factor.
inline constexpr float distance_slack = 1.00001F;

struct Rays {
  [[nodiscard]] HWY_INLINE Vec3 direction(int i) const { return load3(directions.data(), i); }

  [[nodiscard]] RayBatch batch(const TracedView& traced, BlockMask some) const {
    return {some,
            traced.view().origin,
            {origins[0].data(), origins[1].data(), origins[2].data()},
            {directions[0].data(), directions[1].data(), directions[2].data()},
            starts.data(),
            ends.data(),
            true};
  }

  VectorBlock origins{};
  VectorBlock directions{};  // Unit length.
  BlockArray<float> starts{};
  BlockArray<float> ends{};
  // Each stands for a cone, which is this many metres wide at its origin, and wider by this much
  // with each metre. That sets the mip level of what it hits.
  BlockArray<float> widths{};
  BlockArray<float> spreads{};
  BlockMask mask = 0;
  // The camera's own rays have exact footprints instead, and see lines and points.
  bool from_camera = false;
  glm::ivec2 corner{0};  // The block's top left pixel.
};

// The pixels of a vector that pass a test, as bits of the block.
HWY_INLINE BlockMask bits_at(Mask mask, int i) { return mask_bits(mask) << i; }

HWY_INLINE Vec3 select(Mask mask, const Vec3& yes, const Vec3& no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
          hn::IfThenElse(mask, yes.z, no.z)};
}

// Two unit vectors at right angles to a third, and to each other (Duff and others, 2017).
HWY_INLINE std::array<Vec3, 2> across(const Vec3& axis) {
  const Float sign = hn::CopySign(splat(1.0F), axis.z);
  const Float scale = -1.0F / (sign + axis.z);
  const Float skew = axis.x * axis.y * scale;
  return {Vec3{sign * axis.x * axis.x * scale + 1.0F, sign * skew, hn::Neg(sign * axis.x)},
          Vec3{skew, sign + axis.y * axis.y * scale, hn::Neg(axis.y)}};
}

// The columns and rows of the vector that starts at pixel `i` of a block.
HWY_INLINE std::array<Float, 2> pixels_at(glm::ivec2 corner, int i) {
  return {columns_at(i) + static_cast<float>(corner.x), rows_at(i) + static_cast<float>(corner.y)};
}

// Through the same `place` in each pixel, where (0.5, 0.5) is its centre.
inline void aim_from_camera(const TracedView& traced, glm::ivec2 corner, glm::vec2 place,
                            Rays& rays) {
  const ViewSnapshot& view = traced.view();
  const CameraRays camera = traced.camera;
  const float near = view.tracing.near_plane - camera.origin_depth;
  const float far = view.tracing.far_plane - camera.origin_depth;
  const float width = glm::length(camera.origin_steps[1]);
  const float spread = glm::length(camera.direction_steps[1]);
  rays.from_camera = true;
  rays.corner = corner;
  rays.mask = 0;
  for (int i = 0; i < block_pixels; i += lanes) {
    const auto [column, row] = pixels_at(corner, i);
    const auto stepped = [x = column + place.x, y = row + place.y](const glm::vec3& first,
                                                                   const glm::mat2x3& steps) {
      return splat(first) + splat(steps[0]) * x + splat(steps[1]) * y;
    };
    const Vec3 per_depth = stepped(camera.direction, camera.direction_steps);
    const Float length = hn::Sqrt(dot(per_depth, per_depth));
    const Float inverse_length = 1.0F / length;
    store3(stepped(camera.origin, camera.origin_steps), rays.origins.data(), i);
    store3(per_depth * inverse_length, rays.directions.data(), i);
    store(length * near, rays.starts[i]);
    store(length * far, rays.ends[i]);
    store(splat(width), rays.widths[i]);
    store(inverse_length * spread, rays.spreads[i]);
    rays.mask |= bits_at(
        hn::And(column < to_float(splat(view.size.width)), row < to_float(splat(view.size.height))),
        i);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
