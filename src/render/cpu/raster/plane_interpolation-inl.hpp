// The varyings at a block's pixels, from a large triangle's planes.
#if defined(DAEDAL_PLANE_INTERPOLATION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_PLANE_INTERPOLATION_INL
#undef DAEDAL_PLANE_INTERPOLATION_INL
#else
#define DAEDAL_PLANE_INTERPOLATION_INL
#endif

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/raster/raster_frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Evaluates planes over a block. With `Masked` it writes only the covered pixels, and else all the
// rows that they span.
template <bool Masked>
class PlaneInterpolator {
 public:
  HWY_INLINE PlaneInterpolator(const VaryingPlanes& planes, glm::ivec2 corner, Coverage coverage,
                               SurfacePoints& points)
      : planes_(planes), offset_(corner - planes.origin), coverage_(coverage), points_(points) {}

  // `points.flat` must be set; `points.even` says whether slopes may be shared, and then if they
  // are.
  HWY_INLINE void interpolate(const VaryingNeeds& needs) {
    const bool textured = needs.uv[0] || needs.uv[1];
    points_.even = points_.even && textured && find_even_slopes(needs);
    if (needs.uv[0] && needs.position) {
      static_assert(varying::position == varying::uv + 2);
      interpolate<5, Divide::finding_w>(varying::uv);
    } else if (needs.position) {
      interpolate<3, Divide::finding_w>(varying::position);
    } else if (textured || needs.color_channels != 0) {
      interpolate<2, Divide::finding_w>(varying::uv);
    }
    if (needs.uv[1]) interpolate<2, Divide::by_known_w>(varying::second_uv);
    if (needs.uv[0] && !points_.even) find_slopes(0);
    if (needs.uv[1] && !points_.even) find_slopes(1);
    if (needs.position_slopes) find_position_slopes();
    if (needs.normal_slopes) find_normal_slopes();

    if (needs.color_channels != 0) interpolate<3, Divide::by_known_w>(varying::color);
    if (needs.color_channels == 4) interpolate<1, Divide::by_known_w>(varying::color + 3);
    if (points_.flat) {
#pragma GCC unroll 9
      for (int k = varying::normal; k < varying::count; ++k) {
        store(splat(planes_.at_origin[k]), points_.values[k][0]);
      }
      return;
    }
    // These are normalised later, which makes dividing by 1/w needless.
    if (needs.normal) interpolate<3, Divide::not_at_all>(varying::normal);
    if (needs.tangents) interpolate<3, Divide::not_at_all>(varying::tangent);
    if (needs.tangents) interpolate<3, Divide::not_at_all>(varying::bitangent);
  }

 private:
  // How planes are divided by the plane of 1/w.
  enum class Divide { finding_w, by_known_w, not_at_all };

  // Plane `k` at these columns of the origin's row.
  template <typename Number>
  [[nodiscard]] HWY_INLINE Number in_first_row(int k, Number x) const {
    return x * planes_.per_x[k] + planes_.at_origin[k];
  }

  HWY_INLINE void put(Float value, BlockArray<float>& array, int i) const {
    if constexpr (Masked) {
      store_where(lanes_of(coverage_.mask, i), value, array[i]);
    } else {
      store(value, array[i]);
    }
  }

  // The quotient rule, for varying `k` along the axis that `steps` is for.
  template <typename Number>
  static HWY_INLINE Number slope(const VaryingPlanes::Row& steps, int k, Number value, Number w) {
    return (steps[k] - value * steps[VaryingPlanes::inverse_w]) * w;
  }

  HWY_INLINE void find_slopes(int set) {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
#pragma GCC unroll 2
      for (int axis = 0; axis < 2; ++axis) {
        const int k = varying::uv_sets[set] + axis;
        const Float value = load(points_.values[k][i]);
        put(slope(planes_.per_x, k, value, load(w_[i])), points_.slopes[set].per_x[axis], i);
        put(slope(planes_.per_y, k, value, load(w_[i])), points_.slopes[set].per_y[axis], i);
      }
    }
  }

  HWY_INLINE void find_position_slopes() {
    for (int axis = 0; axis < 3; ++axis) {
      const int k = varying::position + axis;
      for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
        const Float value = load(points_.values[k][i]);
        put(slope(planes_.per_x, k, value, load(w_[i])), points_.position_slopes.per_x[axis], i);
        put(slope(planes_.per_y, k, value, load(w_[i])), points_.position_slopes.per_y[axis], i);
      }
    }
  }

  // Normals are not divided by 1/w, so they are planes themselves.
  HWY_INLINE void find_normal_slopes() {
    for (int axis = 0; axis < 3; ++axis) {
      const int k = varying::normal + axis;
      for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
        put(splat(planes_.per_x[k]), points_.normal_slopes.per_x[axis], i);
        put(splat(planes_.per_y[k]), points_.normal_slopes.per_y[axis], i);
      }
    }
  }

  // Where distance hardly changes over the block, the slopes in its middle serve for all of it:
  // the mip level is then off by less than 0.1. Returns whether that is so.
  HWY_INLINE bool find_even_slopes(const VaryingNeeds& needs) {
    constexpr float max_change = 0.05F;
    constexpr float half = (block_side - 1) / 2.0F;
    constexpr int q = VaryingPlanes::inverse_w;
    const glm::vec2 middle = offset_ + half;
    const auto& per_x = planes_.per_x;
    const auto& per_y = planes_.per_y;
    const float inverse_w = in_first_row(q, middle.x) + per_y[q] * middle.y;
    if (!((std::fabs(per_x[q]) + std::fabs(per_y[q])) * (2 * half) < max_change * inverse_w))
      return false;
    const float w = 1 / inverse_w;
#pragma GCC unroll 4
    for (int coordinate = 0; coordinate < 4; ++coordinate) {
      const int set = coordinate / 2;
      const int axis = coordinate % 2;
      if (!needs.uv[set]) continue;
      const int k = varying::uv_sets[set] + axis;
      const float value = (in_first_row(k, middle.x) + per_y[k] * middle.y) * w;
      store(splat(slope(per_x, k, value, w)), points_.slopes[set].per_x[axis][0]);
      store(splat(slope(per_y, k, value, w)), points_.slopes[set].per_y[axis][0]);
    }
    return true;
  }

  template <int Count, Divide How>
  HWY_INLINE void interpolate(int first) {
    constexpr int q = VaryingPlanes::inverse_w;
    const Float inverse_w_step = splat(planes_.per_y[q]);
    const Float top = splat(offset_.y);
    for (int column = 0; column < block_side; column += lanes) {
      const Float x = columns_at(column) + offset_.x;
      const Float inverse_w = in_first_row(q, x);
      std::array<Float, Count> values;
      std::array<Float, Count> steps;
#pragma GCC unroll 5
      for (int k = 0; k < Count; ++k) {
        values[k] = in_first_row(first + k, x);
        steps[k] = splat(planes_.per_y[first + k]);
      }
      for (int i = coverage_.begin + column; i < coverage_.end; i += lanes_down * block_side) {
        const Float y = rows_at(i) + top;
        if (How == Divide::finding_w) store(1.0F / (inverse_w + inverse_w_step * y), w_[i]);
        const Float w = How == Divide::not_at_all ? splat(1.0F) : load(w_[i]);
#pragma GCC unroll 5
        for (int k = 0; k < Count; ++k) {
          const Float value = values[k] + steps[k] * y;
          put(How == Divide::not_at_all ? value : value * w, points_.values[first + k], i);
        }
      }
    }
  }

  BlockArray<float> w_;
  const VaryingPlanes& planes_;
  glm::vec2 offset_;  // Of the block from the planes' origin.
  Coverage coverage_;
  SurfacePoints& points_;
};

template <bool Masked>
void interpolate_planes(const VaryingPlanes& planes, const VaryingNeeds& needs, glm::ivec2 corner,
                        Coverage coverage, SurfacePoints& points) {
  PlaneInterpolator<Masked>(planes, corner, coverage, points).interpolate(needs);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
