// Fades colours into the fog's.
#if defined(DAEDAL_FOG_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_FOG_INL
#undef DAEDAL_FOG_INL
#else
#define DAEDAL_FOG_INL
#endif

#include <numbers>

#include "frame/snapshot.hpp"
#include "render/cpu/elementary-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// The share of light that gets along a straight path from the height `start`.
HWY_INLINE Float fog_visibility(const ViewFog& fog, Float start, Float rise, Float distance) {
  Float thickness = distance * fog.density;
  if (fog.thinning > 0) {
    const Float lowest = (start + at_most(rise, 0.0F) - fog.base) * fog.thinning;
    const Float span = hn::Abs(rise) * fog.thinning;
    const Float natural_span = span * std::numbers::ln2_v<float>;
    // The mean density, over that at the lower end. Nearly level paths need the series.
    const Float mean = hn::IfThenElse(natural_span < splat(0.1F),
                                      1.0F - natural_span * (0.5F - natural_span * (1.0F / 6)),
                                      (1.0F - two_to_the(hn::Neg(span))) / natural_span);
    thickness *= two_to_the(at_most(hn::Neg(lowest), ViewFog::max_doublings)) * mean;
  }
  constexpr float opaque = 60;  // Halvings. Far more would leave numbers that are slow to multiply.
  return two_to_the(hn::Neg(at_most(thickness, opaque)));
}

// The same between two points.
HWY_INLINE Float fog_visibility(const ViewFog& fog, const Vec3& from, const Vec3& to) {
  const Vec3 path = to - from;
  return fog_visibility(fog, from.y, path.y, hn::Sqrt(dot(path, path)));
}

// The same from where the way to these points leaves a reflection view's mirror.
inline Float fog_visibility_from_mirror(const ViewSnapshot& view, const Vec3& position) {
  const Vec3 normal = splat(glm::vec3(view.fog.mirror_plane));
  const Vec3 ray = position * splat(view.eye.w) - splat(glm::vec3(view.eye));
  const Float height = at_least(dot(normal, position) + view.fog.mirror_plane.w, 0.0F);
  const Vec3 path = ray * (height / at_least(dot(normal, ray), 1.0e-10F));
  return fog_visibility(view.fog, position.y - path.y, path.y, hn::Sqrt(dot(path, path)));
}

// The same from the camera to points of a surface.
HWY_INLINE Float fog_visibility(const ViewSnapshot& view, const Vec3& position) {
  const glm::vec3 eye(view.eye);
  if (view.mirror != nullptr) return fog_visibility_from_mirror(view, position);
  if (view.eye.w == 0) {
    const Float depth =
        at_least(dot(splat(glm::vec3(view.depth_plane)), position) + view.depth_plane.w, 0.0F);
    return fog_visibility(view.fog, position.y + depth * eye.y, depth * -eye.y, depth);
  }
  return fog_visibility(view.fog, splat(eye), position);
}

// The direction may have any length.
HWY_INLINE Vec3 fogged_sky(const ViewFog& fog, const Vec3& sky, const Vec3& direction) {
  const Float rise = direction.y * (fog.sky_distance / hn::Sqrt(dot(direction, direction)));
  return mix(splat(fog.color), sky,
             fog_visibility(fog, splat(fog.camera_height), rise, splat(fog.sky_distance)));
}

// What a surface fades into. Passes that add or multiply fade to what changes nothing.
inline glm::vec3 fog_color_for(const Surface& surface, const ViewFog& fog) {
  if (surface.has(feature::blend) && surface.pass.blend == Blend::add) return glm::vec3(0.0F);
  if (surface.has(feature::blend) && surface.pass.blend == Blend::multiply) return glm::vec3(1.0F);
  return fog.color;
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
