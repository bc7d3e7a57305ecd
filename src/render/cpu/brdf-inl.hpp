// How surfaces scatter light: the formulas of docs/light.md, which the GPU's shaders hold too.
#if defined(DAEDAL_BRDF_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_BRDF_INL
#undef DAEDAL_BRDF_INL
#else
#define DAEDAL_BRDF_INL
#endif

#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

HWY_INLINE Float squared(Float value) { return value * value; }

// Schlick's weight: 0 head on, and 1 at a grazing angle.
HWY_INLINE Float grazing_weight(Float cosine) {
  const Float rest = 1.0F - cosine;
  return squared(squared(rest)) * rest;
}

// Its mean over the directions that a rough surface reflects.
HWY_INLINE Float mean_grazing_weight(Float facing_eye, Float roughness) {
  return grazing_weight(facing_eye) / (squared(roughness) * roughness * 20.0F + 1.0F);
}

HWY_INLINE Float facing_eye(const Vec3& normal, const Vec3& towards_eye) {
  return at_most(at_least(dot(normal, towards_eye), 0.001F), 1.0F);
}

// The middle of the reflected lobe, which leans towards the normal as it widens.
HWY_INLINE Vec3 reflected(const Vec3& normal, const Vec3& towards_eye, Float roughness) {
  const Vec3 mirrored = normal * (dot(normal, towards_eye) * 2.0F) - towards_eye;
  return mix(mirrored, normal, squared(roughness));
}

// Bent normals can send a ray to the wrong side of its surface; this mirrors it back.
HWY_INLINE Vec3 on_side(const Vec3& direction, const Vec3& side) {
  return direction - side * (at_most(dot(direction, side), 0.0F) * 2.0F);
}

// `ratio` is the outer index of refraction over the inner.
HWY_INLINE Vec3 refracted(const Vec3& normal, const Vec3& towards_eye, Float ratio) {
  const Float outer_cosine = dot(normal, towards_eye);
  const Float inner_cosine =
      hn::Sqrt(at_least(1.0F - (1.0F - squared(outer_cosine)) * (ratio * ratio), 0.0F));
  return normal * (outer_cosine * ratio - inner_cosine) - towards_eye * ratio;
}

// The direction halfway between the light's and the eye's.
class Halfway {
 public:
  HWY_INLINE Halfway(const Vec3& towards_light, const Vec3& towards_eye)
      : sum_(towards_light + towards_eye), length_squared_(at_least(dot(sum_, sum_), 1.0e-12F)) {}

  [[nodiscard]] HWY_INLINE Float facing_eye() const {
    return at_most(hn::Sqrt(length_squared_) * 0.5F, 1.0F);
  }
  // 1 - NH^2, from a cross product, which stays precise within a sharp highlight.
  [[nodiscard]] HWY_INLINE Float sine_squared(const Vec3& normal) const {
    const Vec3 across = cross(normal, sum_);
    return hn::IfThenElse(dot(normal, sum_) > splat(0.0F),
                          at_most(dot(across, across) / length_squared_, 1.0F), splat(1.0F));
  }

 private:
  Vec3 sum_;
  Float length_squared_;
};

// The angles at which a light meets a surface.
struct Incidence {
  Float facing_light;
  Float facing_eye;
  Float halfway_sine_squared;
};

// Pi times the GGX distribution, times Smith's height-correlated visibility.
HWY_INLINE Float specular_lobe(const Incidence& at, Float roughness) {
  const Float alpha_squared = squared(squared(roughness));
  const Float rest = 1.0F - alpha_squared;
  const Float spread = at.halfway_sine_squared * rest + alpha_squared;
  const Float masking = at.facing_light * hn::Sqrt(squared(at.facing_eye) * rest + alpha_squared) +
                        at.facing_eye * hn::Sqrt(squared(at.facing_light) * rest + alpha_squared);
  return alpha_squared * 0.5F / (squared(spread) * masking);
}

// Pi times the Charlie distribution, times Neubelt's visibility.
HWY_INLINE Float sheen_lobe(const Incidence& at, Float roughness) {
  const Float exponent = 0.5F / squared(roughness);
  return (exponent + 1.0F) * power(at.halfway_sine_squared, exponent) * 0.25F /
         (at.facing_light + at.facing_eye - at.facing_light * at.facing_eye);
}

// How much of an even light that lobe scatters.
HWY_INLINE Float sheen_albedo(Float facing_eye, Float roughness) {
  const Float rim = power(1.0F - facing_eye, 1.0F / roughness + 1.0F);
  return at_most(squared(roughness) * 0.17F + (0.95F - roughness * 0.45F) * rim, 1.0F);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
