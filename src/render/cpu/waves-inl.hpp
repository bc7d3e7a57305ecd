// Waves on a surface, as far as its pixels can show them.
#if defined(DAEDAL_WAVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_WAVES_INL
#undef DAEDAL_WAVES_INL
#else
#define DAEDAL_WAVES_INL
#endif

#include "frame/waves.hpp"
#include "render/cpu/brdf-inl.hpp"
#include "render/cpu/shading_context.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Two parabolas in the shape of a sine.
HWY_INLINE Float wave_shape(Float cycles) {
  const Float limited = at_most(at_least(cycles, -1.0e9F), 1.0e9F);
  const Float part = limited - to_float(nearest_int(limited));
  return part * (8.0F - hn::Abs(part) * 16.0F);
}

// Bends `normals`. `hidden` gets the mean squared slope of what was too fine to show.
inline void add_waves(const BlockShading& block, VectorBlock& normals, BlockArray<float>& hidden) {
  const Waves& waves = *block.surface.waves;
  const SurfacePoints& points = block.points;
  for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
    const Vec3 position = load3(&points.values[varying::position], i);
    const Vec3 per_x = load3(points.position_slopes.per_x.data(), i);
    const Vec3 per_y = load3(points.position_slopes.per_y.data(), i);
    Vec3 slope = grey(splat(0.0F));
    Float shape = splat(0.0F);
    Float lost = splat(0.0F);
    float height = waves.longest_height;
    for (const glm::vec4& phase : waves.phases) {
      const Vec3 per_metre = splat(glm::vec3(phase));
      const Float fineness = squared(dot(per_metre, per_x)) + squared(dot(per_metre, per_y));
      const Float shown = squared(at_least(1.0F - fineness * Waves::fade_rate, 0.0F));
      shape = wave_shape(dot(per_metre, position) + phase.w + shape * Waves::meander);
      slope = slope + per_metre * (shape * (shown * height));
      lost += 1.0F - squared(shown);
      height *= Waves::length_ratio;
    }
    const Vec3 normal = load3(normals.data(), i);
    store3(normalize(normal * (dot(normal, slope) + 1.0F) - slope), normals.data(), i);
    store(lost * waves.mean_squared_slope, hidden[i]);
  }
}

// Hidden waves spread a light's highlight into glitter.
HWY_INLINE Float glitter_roughness(Float roughness, Float hidden_waves) {
  return hn::Sqrt(hn::Sqrt(at_most(squared(squared(roughness)) + hidden_waves, 1.0F)));
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
