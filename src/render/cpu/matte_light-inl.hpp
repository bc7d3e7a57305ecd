// The light on matte surfaces, which needs no eye and no material.
#if defined(DAEDAL_MATTE_LIGHT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_MATTE_LIGHT_INL
#undef DAEDAL_MATTE_LIGHT_INL
#else
#define DAEDAL_MATTE_LIGHT_INL
#endif

#include "render/cpu/environment-inl.hpp"
#include "render/cpu/incoming_light-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Most scenes have one directional light, so it shares a pass with the sky's and the ground's.
inline void start_matte_light(const Lighting& lighting, const DirectionalLight& sun,
                              const VectorBlock& normals, Coverage coverage, VectorBlock& light) {
  const Hemispheres surroundings(lighting);
  const Vec3 towards_sun = splat(sun.towards_light);
  const Vec3 sun_color = splat(sun.color);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 normal = load3(normals.data(), i);
    store3(surroundings.towards(normal.y) + sun_color * at_least(dot(normal, towards_sun), 0.0F),
           light.data(), i);
  }
}

// A point light with no cone and no shadow takes one pass too.
inline void add_bare_light(const PointLight source, const SurfacePoints& points,
                           const VectorBlock& normals, Coverage coverage, VectorBlock& light) {
  const Vec3 position = splat(source.position);
  const Vec3 color = splat(source.color);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 to_light = position - load3(&points.values[varying::position], i);
    const Float distance_squared = dot(to_light, to_light);
    const Float inverse_distance = inverse_root(distance_squared);
    const Float facing = at_least(dot(load3(normals.data(), i), to_light), 0.0F) * inverse_distance;
    const Float strength = facing * falloff(source, distance_squared, inverse_distance);
    store3(load3(light.data(), i) + color * strength, light.data(), i);
  }
}

template <typename Source>
HWY_NOINLINE void add_matte_light(const BlockShading& block, const Source& source,
                                  const VectorBlock& normals, VectorBlock& light) {
  IncomingLight incoming;
  if (!incoming.find(block, source, normals, normals)) return;
  for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
    const Float facing = at_least(dot(load3(normals.data(), i), incoming.direction(i)), 0.0F);
    store3(load3(light.data(), i) + incoming.times(facing, i), light.data(), i);
  }
}

// The colour that a white matte surface would show.
HWY_INLINE void gather_matte_light(const BlockShading& block, const VectorBlock& normals,
                                   VectorBlock& light) {
  const Lighting& lighting = block.view().lighting;
  std::span<const DirectionalLight> suns = lighting.directional_lights;
  if (lighting.environment_map == nullptr && !suns.empty() && suns.front().shadow.count == 0) {
    start_matte_light(lighting, suns.front(), normals, block.coverage, light);
    suns = suns.subspan(1);
  } else {
    find_irradiance(lighting, normals, block.coverage, light);
  }
  for (const DirectionalLight& sun : suns) add_matte_light(block, sun, normals, light);
  for (const PointLight* source : block.point_lights) {
    if (source->is_spot() || source->shadow.count != 0) {
      add_matte_light(block, *source, normals, light);
    } else {
      add_bare_light(*source, block.points, normals, block.coverage, light);
    }
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
