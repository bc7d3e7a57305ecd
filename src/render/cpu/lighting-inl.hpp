// The light that reaches a block's pixels. The GPU's shaders hold the same formulas.
#if defined(DAEDAL_LIGHTING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_LIGHTING_INL
#undef DAEDAL_LIGHTING_INL
#else
#define DAEDAL_LIGHTING_INL
#endif

#include "frame/snapshot.hpp"
#include "render/cpu/sampler-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

using VectorBlock = std::array<BlockArray<float>, 3>;

// Where pixel `i` finds its normal, tangent and bitangent.
HWY_INLINE int frame_index(const SurfacePoints& points, int i) { return points.flat ? 0 : i; }

inline void smooth_normals(const SurfacePoints& points, Coverage coverage, VectorBlock& normals) {
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 normal = load3(&points.values[varying::normal], frame_index(points, i));
    store3(normalize(normal), normals.data(), i);
  }
}

// `map` is a sampled normal map, in which `one` stands for 1.
inline void mapped_normals(const SurfacePoints& points, const TexelBlock& map, float one,
                           float slope_scale, Coverage coverage, VectorBlock& normals) {
  const float middle = one / 2;
  // Normalising removes any common factor; this one only keeps the numbers near 1.
  const float height_scale = 1 / middle;
  const float side_scale = slope_scale * height_scale;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const int at = frame_index(points, i);
    const Vec3 bent =
        load3(&points.values[varying::tangent], at) * ((load(map[0][i]) - middle) * side_scale) +
        load3(&points.values[varying::bitangent], at) * ((load(map[1][i]) - middle) * side_scale) +
        load3(&points.values[varying::normal], at) * ((load(map[2][i]) - middle) * height_scale);
    store3(normalize(bent), normals.data(), i);
  }
}

inline void ambient_light(const ViewSnapshot& view, const VectorBlock& normals, Coverage coverage,
                          ColorBlock& light) {
  const Vec3 at_horizon = splat((view.sky_light + view.ground_light) * 0.5F);
  const Vec3 towards_sky = splat((view.sky_light - view.ground_light) * 0.5F);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    store3(at_horizon + towards_sky * load(normals[1][i]), light.data(), i);
  }
}

inline void add_light(const DirectionalLight& source, const VectorBlock& normals, Coverage coverage,
                      ColorBlock& light) {
  const Vec3 towards_light = splat(source.towards_light);
  const Vec3 color = splat(source.color);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Float facing = at_least(dot(load3(normals.data(), i), towards_light), 0.0F);
    store3(load3(light.data(), i) + color * facing, light.data(), i);
  }
}

inline void add_light(const PointLight& source, const SurfacePoints& points,
                      const VectorBlock& normals, Coverage coverage, ColorBlock& light) {
  const Vec3 position = splat(source.position);
  const Vec3 color = splat(source.color);
  const float inverse_range_squared = source.inverse_range_squared;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 to_light = position - load3(&points.values[varying::position], i);
    const Float length_squared = dot(to_light, to_light);
    const Float distance_squared = at_least(length_squared, min_light_distance_squared);
    const Float of_range = distance_squared * inverse_range_squared;
    const Float fade = at_least(1.0F - of_range * of_range, 0.0F);
    const Float facing = dot(load3(normals.data(), i), to_light);
    const Float strength = facing * fade / (hn::Sqrt(length_squared) * distance_squared);
    store3(load3(light.data(), i) + color * at_least(strength, 0.0F), light.data(), i);
  }
}

// The colour that a white matte surface would show.
inline void gather_light(const ViewSnapshot& view, const SurfacePoints& points,
                         const VectorBlock& normals, const Coverage& coverage, ColorBlock& light) {
  ambient_light(view, normals, coverage, light);
  for (const DirectionalLight& source : view.directional_lights) {
    add_light(source, normals, coverage, light);
  }
  for (const PointLight& source : view.point_lights) {
    add_light(source, points, normals, coverage, light);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
