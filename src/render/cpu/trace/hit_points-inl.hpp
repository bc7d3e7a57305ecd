// The points that a block's rays have hit, as shaders take them.
#if defined(DAEDAL_HIT_POINTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_HIT_POINTS_INL
#undef DAEDAL_HIT_POINTS_INL
#else
#define DAEDAL_HIT_POINTS_INL
#endif

#include "render/cpu/trace/hit_triangle.hpp"
#include "render/cpu/trace/rays-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// The share of a coordinate, or of a distance, that finding a hit may lose.
inline constexpr float rounding_share = 1.0e-6F;

// What the structure found for each ray.
struct Hits {
  [[nodiscard]] HitBatch batch() {
    return {rows.data(),
            parts.data(),
            triangles.data(),
            {weights[0].data(), weights[1].data()},
            distances.data()};
  }

  BlockArray<std::int32_t> rows;
  BlockArray<std::int32_t> parts;
  BlockArray<std::int32_t> triangles;
  std::array<BlockArray<float>, 2> weights;
  BlockArray<float> distances;
};

struct HitPoints {
  [[nodiscard]] HWY_INLINE Vec3 position(int i) const {
    return load3(&surface.values[varying::position], i);
  }
  [[nodiscard]] HWY_INLINE Vec3 facing(int i) const { return load3(facings.data(), i); }
  // How far from the triangle new rays start.
  [[nodiscard]] HWY_INLINE Float clearance(int i) const { return load(margins[i]) * 2.0F; }

  SurfacePoints surface;
  VectorBlock facings;  // The triangle's own normal, on the ray's side.
  // Metres from the triangle beyond which rounding cannot bring a ray back to it.
  BlockArray<float> margins;
  // Metres up to the smooth surface that the normals suggest. Where the triangle itself faces away
  // from a light, shadow rays start there, or else the triangles of a curved mesh would shade each
  // other (Hanika, 2021).
  BlockArray<float> bulges;
  BlockArray<float> curvatures;
  BlockMask backs;
};

// Fills in the points of some rays that have all hit one triangle.
class HitInterpolator {
 public:
  HitInterpolator(const TracedView& traced, const Rays& rays, const Hits& hits,
                  const TracedPart& part, BlockMask some)
      : triangle_(part, hits.triangles[std::countr_zero(some)]),
        traced_(traced),
        rays_(rays),
        hits_(hits),
        needs_(part.needs),
        coverage_(coverage_of(some)) {}

  void interpolate(HitPoints& points) const {
    const float size = triangle_.size + traced_.anchor_distance;
    points.backs &= ~coverage_.mask;
    for (int i = coverage_.begin, end = coverage_.end; i < end; i += lanes) {
      const Row row = row_at(i);
      points.backs |= bits_at(hn::And(row.covered, row.side < splat(0.0F)), i);
      store3_where(row.covered, splat(triangle_.front) * row.side, points.facings.data(), i);
      store_where(row.covered, splat(size * rounding_share), points.margins[i]);
      store_where(row.covered, splat(triangle_.curvature), points.curvatures[i]);
      store_where(row.covered, triangle_.curvature > 0 ? bulge(row) : splat(0.0F),
                  points.bulges[i]);
      store_values(row, points.surface);
      if (needs_.uv[0] || needs_.uv[1] || needs_.position_slopes || needs_.normal_slopes) {
        store_slopes(row, points.surface);
      }
    }
  }

 private:
  // Of the second and the third corner, or changes in those.
  using Weights = std::array<Float, 2>;

  // One vector's worth of the rays.
  struct Row {
    Weights weights;
    Float side;  // 1 on the front, and -1 on the back.
    Mask covered;
    int i;
  };

  [[nodiscard]] HWY_INLINE Row row_at(int i) const {
    const Mask on_back = dot(rays_.direction(i), splat(triangle_.front)) > splat(0.0F);
    return {{load(hits_.weights[0][i]), load(hits_.weights[1][i])},
            hn::IfThenElse(on_back, splat(-1.0F), splat(1.0F)),
            lanes_of(coverage_.mask, i),
            i};
  }

  [[nodiscard]] HWY_INLINE Float change(const Weights& weights, int k) const {
    return weights[0] * triangle_.corners[1][k] + weights[1] * triangle_.corners[2][k];
  }
  [[nodiscard]] HWY_INLINE Vec3 change3(const Weights& weights, int k) const {
    return {change(weights, k), change(weights, k + 1), change(weights, k + 2)};
  }

  HWY_INLINE void store_values(const Row& row, SurfacePoints& points) const {
    const auto value = [&](int k) { return change(row.weights, k) + triangle_.corners[0][k]; };
    const auto store_run = [&](int first, int count, bool turns) {
#pragma GCC unroll 6
      for (int k = first; k < first + count; ++k) {
        store_where(row.covered, turns ? value(k) * row.side : value(k), points.values[k][row.i]);
      }
    };
    store_run(varying::position, 3, false);
    if (needs_.uv[0]) store_run(varying::uv, 2, false);
    if (needs_.uv[1]) store_run(varying::second_uv, 2, false);
    if (needs_.color_channels != 0) store_run(varying::color, 4, false);
    if (needs_.normal) store_run(varying::normal, 3, true);
    if (needs_.tangents) store_run(varying::tangent, 6, true);
  }

  // The mean, by weight, of how far the point lies under each corner's tangent plane.
  [[nodiscard]] HWY_INLINE Float bulge(const Row& row) const {
    const Vec3 from_first = change3(row.weights, varying::position);
    const glm::vec3 first_normal = triangle_.vector_at(0, varying::normal);
    const auto under = [&](const Vec3& offset, const glm::vec3& normal) {
      return at_least(hn::Neg(dot(offset, splat(normal))) * row.side, 0.0F);
    };
    Float sum = under(from_first, first_normal) * (1.0F - row.weights[0] - row.weights[1]);
    for (int corner = 1; corner < 3; ++corner) {
      sum += under(from_first - splat(triangle_.vector_at(corner, varying::position)),
                   first_normal + triangle_.vector_at(corner, varying::normal)) *
             row.weights[corner - 1];
    }
    return sum;
  }

  // From the hit to where the rays of the next pixel to the right, and below, pass it.
  [[nodiscard]] HWY_INLINE std::array<Vec3, 2> neighbours(int i) const {
    const Float distance = load(hits_.distances[i]);
    if (!rays_.from_camera) {
      const Float width = load(rays_.widths[i]) + load(rays_.spreads[i]) * distance;
      const auto [right, down] = across(rays_.direction(i));
      return {right * width, down * width};
    }
    const CameraRays& camera = traced_.camera;
    const Float depth =
        distance * dot(rays_.direction(i), splat(glm::vec3(traced_.view().depth_plane)));
    return {splat(camera.origin_steps[0]) + splat(camera.direction_steps[0]) * depth,
            splat(camera.origin_steps[1]) + splat(camera.direction_steps[1]) * depth};
  }

  HWY_INLINE void store_slopes(const Row& row, SurfacePoints& points) const {
    const Vec3 direction = rays_.direction(row.i);
    const Vec3 front = splat(triangle_.front);
    const Float slant = row.side / hn::Neg(at_least(hn::Abs(dot(direction, front)), 1.0e-6F));
    const std::array<Vec3, 2> offsets = neighbours(row.i);
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; ++axis) {
      const Vec3 step = offsets[axis] - direction * (dot(offsets[axis], front) * slant);
      const Weights weights{dot(step, splat(triangle_.gradients[0])),
                            dot(step, splat(triangle_.gradients[1]))};
      const auto along = [axis](auto& slopes) {
        return (axis == 0 ? slopes.per_x : slopes.per_y).data();
      };
#pragma GCC unroll 2
      for (std::size_t set = 0; set < needs_.uv.size(); ++set) {
        if (!needs_.uv[set]) continue;
        BlockArray<float>* out = along(points.slopes[set]);
        store_where(row.covered, change(weights, varying::uv_sets[set]), out[0][row.i]);
        store_where(row.covered, change(weights, varying::uv_sets[set] + 1), out[1][row.i]);
      }
      if (needs_.position_slopes) {
        store3_where(row.covered, step, along(points.position_slopes), row.i);
      }
      if (needs_.normal_slopes) {
        store3_where(row.covered, change3(weights, varying::normal) * row.side,
                     along(points.normal_slopes), row.i);
      }
    }
  }

  HitTriangle triangle_;
  const TracedView& traced_;
  const Rays& rays_;
  const Hits& hits_;
  VaryingNeeds needs_;
  Coverage coverage_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
