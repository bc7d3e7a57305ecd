// How a surface's roughness scatters the rays that leave it.
#if defined(DAEDAL_ROUGH_RAYS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_ROUGH_RAYS_INL
#undef DAEDAL_ROUGH_RAYS_INL
#else
#define DAEDAL_ROUGH_RAYS_INL
#endif

#include "render/cpu/brdf-inl.hpp"
#include "render/cpu/shading_context.hpp"
#include "render/cpu/trace/dither-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Rough surfaces blur too much for a few rays to show, so they fade to the environment alone.
HWY_INLINE Float traced_share(Float roughness) {
  constexpr float roughest_traced = 0.6F;
  constexpr float fade_rate = 5;  // It begins at a roughness of 0.4.
  return saturate((roughest_traced - roughness) * fade_rate);
}

// GGX's alpha, but 0 for the least roughness, which only serves to give highlights a size.
HWY_INLINE Float lobe_width(Float roughness) {
  return at_least(squared(roughness) - min_roughness * min_roughness, 0.0F);
}

// One of a rough surface's tiny facets, by GGX's distribution without its far tail.
HWY_INLINE Vec3 facet(const Vec3& normal, Float width, const Dither& dither, int i) {
  if (mask_bits(width > splat(0.0F)) == 0) return unit(normal);
  constexpr float before_tail = 0.9F;  // Of all facets.
  const DiscPoint point = dither.at(i);
  const Float share = point.radius_squared * before_tail;
  return unit(normal + point.beside(normal, width * hn::Sqrt(share / (1.0F - share))));
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
