// The varyings at a block's pixels: from a large triangle's planes, or from small triangles'
// vertices.
#if defined(DAEDAL_INTERPOLATION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_INTERPOLATION_INL
#undef DAEDAL_INTERPOLATION_INL
#else
#define DAEDAL_INTERPOLATION_INL
#endif

#include "render/cpu/raster/vertices-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Evaluates planes over a block. With `Masked` it writes only the covered pixels, and else all the
// rows that they span.
template <bool Masked>
class PlaneInterpolator {
 public:
  HWY_INLINE PlaneInterpolator(const VaryingPlanes& planes, glm::ivec2 corner, Coverage coverage,
                               SurfacePoints& points)
      : planes_(planes), coverage_(coverage), points_(points) {
    const glm::vec2 offset = corner + glm::ivec2(0, coverage.begin / block_side) - planes.origin;
#pragma GCC unroll 6
    for (std::size_t k = 0; k < first_.size(); k += lanes) {
      store(load(planes.at_origin[k]) + load(planes.per_x[k]) * offset.x +
                load(planes.per_y[k]) * offset.y,
            first_[k]);
    }
  }

  // `points.flat` must be set; `points.even` says whether slopes may be shared, and then if they
  // are.
  HWY_INLINE void interpolate(const VaryingNeeds& needs) {
    points_.even = points_.even && needs.uv && find_even_slopes();
    if (needs.uv && needs.position) {
      static_assert(varying::position == varying::uv + 2);
      interpolate<5, Divide::finding_w>(varying::uv);
    } else if (needs.position) {
      interpolate<3, Divide::finding_w>(varying::position);
    } else if (needs.uv || needs.color_channels != 0) {
      interpolate<2, Divide::finding_w>(varying::uv);
    }
    if (needs.uv && !points_.even) find_slopes();

    if (needs.color_channels != 0) interpolate<3, Divide::by_known_w>(varying::color);
    if (needs.color_channels == 4) interpolate<1, Divide::by_known_w>(varying::color + 3);
    if (points_.flat) {
#pragma GCC unroll 9
      for (int k = varying::normal; k < varying::count; ++k) {
        store(splat(first_[k]), points_.values[k][0]);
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

  [[nodiscard]] HWY_INLINE Float first_row(int k, int column) const {
    return to_float(count_from(column)) * planes_.per_x[k] + first_[k];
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

  HWY_INLINE void find_slopes() {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
#pragma GCC unroll 2
      for (int k = varying::uv; k < varying::uv + 2; ++k) {
        const Float value = load(points_.values[k][i]);
        put(slope(planes_.per_x, k, value, load(w_[i])), points_.uv_per_x[k], i);
        put(slope(planes_.per_y, k, value, load(w_[i])), points_.uv_per_y[k], i);
      }
    }
  }

  // Where distance hardly changes over the block, the slopes in its middle serve for all of it:
  // the mip level is then off by less than 0.1. Returns whether that is so.
  HWY_INLINE bool find_even_slopes() {
    constexpr float max_change = 0.05F;
    constexpr float half = (block_side - 1) / 2.0F;
    constexpr int q = VaryingPlanes::inverse_w;
    const float down = half - static_cast<float>(coverage_.begin) / block_side;
    const auto& per_x = planes_.per_x;
    const auto& per_y = planes_.per_y;
    const float inverse_w = first_[q] + per_x[q] * half + per_y[q] * down;
    if (!((std::fabs(per_x[q]) + std::fabs(per_y[q])) * (2 * half) < max_change * inverse_w))
      return false;
    const float w = 1 / inverse_w;
#pragma GCC unroll 2
    for (int k = varying::uv; k < varying::uv + 2; ++k) {
      const float value = (first_[k] + per_x[k] * half + per_y[k] * down) * w;
      store(splat(slope(per_x, k, value, w)), points_.uv_per_x[k][0]);
      store(splat(slope(per_y, k, value, w)), points_.uv_per_y[k][0]);
    }
    return true;
  }

  template <int Count, Divide How>
  HWY_INLINE void interpolate(int first) {
    const Float inverse_w_step = splat(planes_.per_y[VaryingPlanes::inverse_w]);
    for (int column = 0; column < block_side; column += lanes) {
      Float inverse_w = first_row(VaryingPlanes::inverse_w, column);
      std::array<Float, Count> values;
      std::array<Float, Count> steps;
#pragma GCC unroll 5
      for (int k = 0; k < Count; ++k) {
        values[k] = first_row(first + k, column);
        steps[k] = splat(planes_.per_y[first + k]);
      }
      for (int i = coverage_.begin + column; i < coverage_.end; i += block_side) {
        if (How == Divide::finding_w) store(1.0F / inverse_w, w_[i]);
        inverse_w += inverse_w_step;
        const Float w = How == Divide::not_at_all ? splat(1.0F) : load(w_[i]);
#pragma GCC unroll 5
        for (int k = 0; k < Count; ++k) {
          put(How == Divide::not_at_all ? values[k] : values[k] * w, points_.values[first + k], i);
          values[k] += steps[k];
        }
      }
    }
  }

  BlockArray<float> w_;
  VaryingPlanes::Row first_;  // At the first covered row's first pixel.
  const VaryingPlanes& planes_;
  Coverage coverage_;
  SurfacePoints& points_;
};

template <bool Masked>
void interpolate_planes(const VaryingPlanes& planes, const VaryingNeeds& needs, glm::ivec2 corner,
                        Coverage coverage, SurfacePoints& points) {
  PlaneInterpolator<Masked>(planes, corner, coverage, points).interpolate(needs);
}

// For each pixel, the three vertices of its triangle in a draw's meshlet set.
using PixelVertices = std::array<BlockArray<std::int32_t>, 3>;

// How much of each lane's pixel belongs to its triangle's second and third corner.
struct CornerWeights {
  [[nodiscard]] HWY_INLINE Float change(const std::array<WideVaryings, 3>& corners, int k) const {
    return (corners[1][k] - corners[0][k]) * second + (corners[2][k] - corners[0][k]) * third;
  }

  Float second;
  Float third;
};

struct Barycentrics {
  CornerWeights at_pixel;
  CornerWeights per_x;
  CornerWeights per_y;
  Mask clockwise;
};

// Perspective-correct weights for the pixels whose centres are at (x, y).
HWY_INLINE Barycentrics barycentrics_at(const RasterFrame& frame,
                                        const std::array<WideVaryings, 3>& corners, Float x,
                                        Float y) {
  const glm::mat4& matrix = frame.view->view_projection;
  const glm::vec2 half = glm::vec2(frame.size.width, frame.size.height) * 0.5F;
  // Each corner's offset from the pixel, times its w.
  std::array<Vec3, 3> at;
#pragma GCC unroll 3
  for (int k = 0; k < 3; ++k) {
    const Vec3 world = get3(corners[k], varying::position);
    const Float w = clip_coordinate(matrix, 3, world);
    at[k] = {clip_coordinate(matrix, 0, world) * half.x - (x - half.x) * w,
             (half.y - y) * w - clip_coordinate(matrix, 1, world) * half.y, w};
  }
  const std::array planes{cross(at[1], at[2]), cross(at[2], at[0]), cross(at[0], at[1])};
  const Vec3 sum = planes[0] + planes[1] + planes[2];
  const Float scale = 1.0F / sum.z;
  // Snapping can put a covered pixel just outside a thin triangle, far beyond its corners' values.
  const CornerWeights weights{saturate(planes[1].z * scale), saturate(planes[2].z * scale)};
  return {weights,
          {(planes[1].x - weights.second * sum.x) * scale,
           (planes[2].x - weights.third * sum.x) * scale},
          {(planes[1].y - weights.second * sum.y) * scale,
           (planes[2].y - weights.third * sum.y) * scale},
          sum.z > splat(0.0F)};
}

// Writes the covered pixels. The others' vertices need only exist.
inline void interpolate_vertices(const RasterFrame& frame, const RasterDraw& draw,
                                 const VaryingNeeds& needs, const PixelVertices& vertices,
                                 glm::ivec2 corner, Coverage coverage, SurfacePoints& points) {
  if (!needs.uv && !needs.normal && needs.color_channels == 0) return;
  const bool two_sided = draw.draw->surface->has(feature::double_sided);
  const float clockwise_sign = draw.draw->mirrored || !two_sided ? 1.0F : -1.0F;
  const float other_sign = draw.draw->mirrored && two_sided ? -1.0F : 1.0F;
  const int frame_end = needs.tangents ? varying::count : varying::tangent;
  std::array<WideVaryings, 3> corners;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    for (int k = 0; k < 3; ++k) shade_vertices(draw, needs, &vertices[k][i], corners[k]);
    const Barycentrics weights =
        barycentrics_at(frame, corners, to_float(count_from(corner.x + i % block_side)) + 0.5F,
                        to_float(splat(corner.y + i / block_side)) + 0.5F);
    const Mask covered = lanes_of(coverage.mask, i);
    const int first =
        needs.uv ? varying::uv : (needs.position ? varying::position : varying::color);
    for (int k = first; k < varying::color + needs.color_channels; ++k) {
      store_where(covered, corners[0][k] + weights.at_pixel.change(corners, k),
                  points.values[k][i]);
    }
    for (int k = 0; k < 2 && needs.uv; ++k) {
      store_where(covered, weights.per_x.change(corners, varying::uv + k), points.uv_per_x[k][i]);
      store_where(covered, weights.per_y.change(corners, varying::uv + k), points.uv_per_y[k][i]);
    }
    const Float side = hn::IfThenElse(weights.clockwise, splat(clockwise_sign), splat(other_sign));
    for (int k = varying::normal; k < frame_end && needs.normal; ++k) {
      store_where(covered, (corners[0][k] + weights.at_pixel.change(corners, k)) * side,
                  points.values[k][i]);
    }
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
