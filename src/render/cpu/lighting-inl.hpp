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

// Turns a pixel's number into where its normal, tangent and bitangent are.
HWY_INLINE int frame_index_mask(const SurfacePoints& points) { return points.flat ? 0 : ~0; }

inline void smooth_normals(const SurfacePoints& points, Coverage coverage, VectorBlock& normals) {
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 normal = load3(&points.values[varying::normal], i & frame_index_mask(points));
    store3(normalize(normal), normals.data(), i);
  }
}

// `map` is a sampled normal map, in which `one` stands for 1.
inline void mapped_normals(const SurfacePoints& points, const TexelBlock& map, float one,
                           float slope_scale, Coverage coverage, VectorBlock& normals) {
  const float middle = one / 2;  // Normalising will remove the factor that is left.
  const int index_mask = frame_index_mask(points);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const int at = i & index_mask;
    const Vec3 bent =
        load3(&points.values[varying::tangent], at) * ((load(map[0][i]) - middle) * slope_scale) +
        load3(&points.values[varying::bitangent], at) * ((load(map[1][i]) - middle) * slope_scale) +
        load3(&points.values[varying::normal], at) * (load(map[2][i]) - middle);
    store3(normalize(bent), normals.data(), i);
  }
}

HWY_INLINE Vec3 light_from(const Vec3& towards_light, const Vec3& color, const Vec3& normal) {
  return color * at_least(dot(normal, towards_light), 0.0F);
}

// Most scenes have one directional light, so it shares a pass with the environment's.
inline void start_light(const ViewSnapshot& view, const DirectionalLight& sun,
                        const VectorBlock& normals, Coverage coverage, ColorBlock& light) {
  const Vec3 at_horizon =
      (splat(view.lighting.sky_light) + splat(view.lighting.ground_light)) * splat(0.5F);
  const Vec3 towards_sky = splat(view.lighting.sky_light) - at_horizon;
  const Vec3 towards_sun = splat(sun.towards_light);
  const Vec3 sun_color = splat(sun.color);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 normal = load3(normals.data(), i);
    store3(at_horizon + towards_sky * normal.y + light_from(towards_sun, sun_color, normal),
           light.data(), i);
  }
}

inline void add_light(const DirectionalLight& source, const VectorBlock& normals, Coverage coverage,
                      ColorBlock& light) {
  const Vec3 towards_light = splat(source.towards_light);
  const Vec3 color = splat(source.color);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    store3(load3(light.data(), i) + light_from(towards_light, color, load3(normals.data(), i)),
           light.data(), i);
  }
}

inline void add_light(const PointLight& source, const SurfacePoints& points,
                      const VectorBlock& normals, Coverage coverage, ColorBlock& light) {
  const Vec3 position = splat(source.position);
  const Vec3 color = splat(source.color);
  const float inverse_range_squared = source.inverse_range_squared;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 to_light = position - load3(&points.values[varying::position], i);
    const Float distance_squared = dot(to_light, to_light);
    const Float of_range = distance_squared * inverse_range_squared;
    const Float fade = at_least(1.0F - of_range * of_range, 0.0F);
    const Float facing = at_least(dot(load3(normals.data(), i), to_light), 0.0F);
    const Float inverse_distance = inverse_root(distance_squared);
    const Float falloff =
        at_most(inverse_distance * inverse_distance, 1 / min_light_distance_squared);
    store3(load3(light.data(), i) + color * (facing * fade * inverse_distance * falloff),
           light.data(), i);
  }
}

// The colour that a white matte surface would show.
inline void gather_light(const ViewSnapshot& view, const SurfacePoints& points,
                         const VectorBlock& normals, const Coverage& coverage, ColorBlock& light) {
  static constexpr DirectionalLight no_sun;
  const std::span<const DirectionalLight> suns = view.lighting.directional_lights;
  start_light(view, suns.empty() ? no_sun : suns.front(), normals, coverage, light);
  for (std::size_t i = 1; i < suns.size(); ++i) add_light(suns[i], normals, coverage, light);
  for (const PointLight& source : view.lighting.point_lights) {
    add_light(source, points, normals, coverage, light);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
