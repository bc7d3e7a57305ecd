// How much of a light gets past what lies in between, and in what colour.
#if defined(DAEDAL_SHADOW_RAYS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_SHADOW_RAYS_INL
#undef DAEDAL_SHADOW_RAYS_INL
#else
#define DAEDAL_SHADOW_RAYS_INL
#endif

#include "render/cpu/refraction-inl.hpp"
#include "render/cpu/surface_shader-inl.hpp"
#include "render/cpu/trace/dither-inl.hpp"
#include "render/cpu/trace/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Each aims at one point of the light.
inline void aim_at_light(const HitPoints& points, const LightInSight& light, const Dither& dither,
                         Rays& rays) {
  // A surface that the light lies on does not shade it.
  constexpr float short_of_light = 0.9999F;
  const Coverage rows = coverage_of(rays.mask);
  for (int i = rows.begin; i < rows.end; i += lanes) {
    const Mask faces_away = dot(points.facing(i), load3(light.directions.data(), i)) <
                            splat(light.position == nullptr ? light.radius : 0.0F);
    const Float lift = points.clearance(i) + hn::IfThenElseZero(faces_away, load(points.bulges[i]));
    const Vec3 origin = points.position(i) + points.facing(i) * lift;
    const Vec3 middle = load3(light.directions.data(), i);
    Vec3 way = light.position == nullptr ? middle : splat(*light.position) - origin;
    if (light.radius > 0) {
      const DiscPoint point = dither.at(i);
      way = way + point.beside(middle, hn::Sqrt(point.radius_squared) * light.radius);
    }
    const Float length = hn::Sqrt(at_least(dot(way, way), 1.0e-36F));
    store3(origin, rays.origins.data(), i);
    store3(way * (1.0F / length), rays.directions.data(), i);
    store(light.position == nullptr ? splat(infinity) : length * short_of_light, rays.ends[i]);
  }
}

// Dims `shares` by the surface that a walk has come to, and returns the rays that still have light.
// Glass tints them as they enter, and by the way inside as they leave; it does not bend them.
inline BlockMask dim_by_surface(const TracedView& traced, const Walk& walk, VectorBlock& shares) {
  const HitGroup& group = walk.group();
  const Surface& surface = *group.part->body->surface;
  const BlockShading block{
      traced.shown,           {}, surface, group.part->body->effect, walk.points().surface, {},
      coverage_of(group.rays)};
  Transparency clear;
  SurfaceShader().find_transparency(block, clear);
  const BlockMask leaving = has_inside(surface) ? walk.points().backs : 0;
  BlockMask lit = 0;
  for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
    Vec3 through = load3(clear.tint.data(), i);
    if ((leaving & group.rays) != 0) {
      const Float inside = at_least(load(walk.hits().distances[i]) - load(walk.passed()[i]), 0.0F);
      through = select(lanes_of(leaving, i), attenuation(block.material(), inside), through);
    }
    const Vec3 share =
        load3(shares.data(), i) * mix(grey(splat(1.0F)), through, load(clear.cover[i]));
    store3_where(lanes_of(group.rays, i), share, shares.data(), i);
    lit |= bits_at(greatest_of(share) > splat(0.0F), i);
  }
  return lit & group.rays;
}

// Most rays are either stopped or free. Only those that meet nothing but cut-outs, blended surfaces
// or glass have to look at each of these.
inline BlockMask trace_shadows(const TracedView& traced, Rays& rays, Coverage rows,
                               VectorBlock& shares) {
  OpaqueFilter filter(traced, Sight::shadow);
  BlockMask lit =
      rays.mask & ~traced.structure().find_blocked(rays.batch(traced, rays.mask), &filter);
  for (int i = rows.begin; i < rows.end; i += lanes) {
    store3(grey(hn::IfThenElseZero(lanes_of(lit, i), splat(1.0F))), shares.data(), i);
  }
  rays.mask = lit & filter.met_others;
  if (rays.mask == 0) return lit;

  for (int i = rows.begin; i < rows.end; i += lanes) {
    store(load(filter.nearest[i]) * (1 / distance_slack), rays.starts[i]);
    store(load(filter.farthest[i]) * distance_slack, rays.ends[i]);
  }
  Walk walk(traced, rays, Sight::shadow);
  while (walk.next()) {
    const BlockMask still_lit = dim_by_surface(traced, walk, shares);
    lit &= ~walk.group().rays | still_lit;
    BlockMask have_more = 0;
    for (int i = rows.begin; i < rows.end; i += lanes) {
      have_more |=
          bits_at(load(walk.hits().distances[i]) * distance_slack < load(filter.farthest[i]), i);
    }
    walk.pass(still_lit & have_more);
  }
  return lit;
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
