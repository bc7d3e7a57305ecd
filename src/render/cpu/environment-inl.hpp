// The light from a scene's surroundings: a map, or the sky's and the ground's colours.
#if defined(DAEDAL_ENVIRONMENT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_ENVIRONMENT_INL
#undef DAEDAL_ENVIRONMENT_INL
#else
#define DAEDAL_ENVIRONMENT_INL
#endif

#include "render/cpu/sampler-inl.hpp"
#include "render/cpu/shading_context.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// The light where there is no map.
class Hemispheres {
 public:
  explicit HWY_INLINE Hemispheres(const Lighting& lighting)
      : at_horizon_((splat(lighting.sky_light) + splat(lighting.ground_light)) * splat(0.5F)),
        towards_sky_(splat(lighting.sky_light) - at_horizon_) {}

  // `height` is a unit vector's y.
  [[nodiscard]] HWY_INLINE Vec3 towards(Float height) const {
    return at_horizon_ + towards_sky_ * height;
  }

 private:
  Vec3 at_horizon_;
  Vec3 towards_sky_;
};

// The colour that a white matte surface would show.
inline void find_irradiance(const Lighting& lighting, const VectorBlock& normals, Coverage coverage,
                            VectorBlock& out) {
  if (lighting.environment_map == nullptr) {
    const Hemispheres light(lighting);
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      store3(light.towards(load(normals[1][i])), out.data(), i);
    }
    return;
  }
  const std::array<glm::vec3, 9>& terms = lighting.environment_map->irradiance;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const auto [x, y, z] = load3(normals.data(), i);
    const Vec3 sum = splat(terms[0]) +
                     (splat(terms[1]) + splat(terms[4]) * y + splat(terms[7]) * x) * x +
                     (splat(terms[2]) + splat(terms[5]) * z) * y +
                     (splat(terms[3]) + splat(terms[6]) * x + splat(terms[8]) * z) * z;
    store3(at_least(sum, 0.0F) * splat(lighting.map_intensity), out.data(), i);
  }
}

// Where directions of any length lie in an octahedral square, from 0 to 1 whatever comes in.
HWY_INLINE std::array<Float, 2> find_in_octahedron(const Vec3& direction) {
  const Float scale = 0.5F / (hn::Abs(direction.x) + hn::Abs(direction.y) + hn::Abs(direction.z));
  const Float x = direction.x * scale;
  const Float z = direction.z * scale;
  const Mask below = direction.y < splat(0.0F);
  // Infinity scales to NaN, whose sign differs between processors.
  const Float folded_x = hn::CopySign(0.5F - hn::Abs(z), direction.x);
  const Float folded_z = hn::CopySign(0.5F - hn::Abs(x), direction.z);
  return {saturate(hn::IfThenElse(below, folded_x, x) + 0.5F),
          saturate(hn::IfThenElse(below, folded_z, z) + 0.5F)};
}

// Each pixel reads the two levels of the atlas on either side of its roughness.
inline void plan_reflections(const MipLevel atlas, const VectorBlock& directions,
                             const BlockArray<float>& roughness, Coverage coverage,
                             Lookup& lookup) {
  namespace layout = reflection_atlas;
  constexpr float one = 1 << 16;
  lookup.kind = Lookup::two_levels;
  lookup.strides.fill(atlas.stride);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const auto [u, v] = find_in_octahedron(load3(directions.data(), i));
    const Float rough = saturate(load(roughness[i]));
    const Float level = rough * (2.0F - rough) * float{layout::levels - 1};
    const Float sharper = at_most(hn::Floor(level), layout::levels - 2);
    const Int blend = nearest_int((level - sharper) * float{full_weight});
    // Lowering a float's exponent halves it.
    Float side = float_from_bits(bits_of(splat(layout::largest_side * one)) -
                                 hn::ShiftLeft<23>(nearest_int(sharper)));
    // As `layout::top_of`: each level has a row of border above it and below.
    constexpr int border_rows = 2 << 16;
    Int top = nearest_int((layout::largest_side * one - side + sharper * one) * 2.0F);
#pragma GCC unroll 2
    for (int tap = 0; tap < 2; ++tap) {
      make_tap(splat(0), splat(atlas.stride), nearest_int(u * side), nearest_int(v * side) + top,
               tap == 0 ? splat(full_weight) - blend : blend, lookup.taps[tap][vector_of(i)]);
      top = top + nearest_int(side) + border_rows;
      side = side * 0.5F;
    }
  }
}

// The light from directions of any length, blurred for each pixel's roughness.
inline void find_radiance(const Lighting& lighting, const VectorBlock& directions,
                          const BlockArray<float>& roughness, Coverage coverage, TexelBlock& out) {
  if (lighting.environment_map == nullptr) {
    const Hemispheres light(lighting);
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      store3(light.towards(normalize(load3(directions.data(), i)).y), out.data(), i);
    }
    return;
  }
  const Texels& atlas = texels_of(*lighting.environment_map);
  Lookup lookup;
  plan_reflections(atlas.levels[0], directions, roughness, coverage, lookup);
  fetch(atlas, lookup, Channels::rgb, coverage, out);
  const Float to_unit = splat(texel_scale(atlas));
  const Float peak = splat(lighting.environment_map->peak * lighting.map_intensity);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 root = load3(out.data(), i) * to_unit;
    store3(root * root * peak, out.data(), i);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
