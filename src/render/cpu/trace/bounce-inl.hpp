// The rays that leave a group of hits: to the lights, reflected, and through glass.
#if defined(DAEDAL_BOUNCE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_BOUNCE_INL
#undef DAEDAL_BOUNCE_INL
#else
#define DAEDAL_BOUNCE_INL
#endif

#include "render/cpu/trace/rough_rays-inl.hpp"
#include "render/cpu/trace/shadow_rays-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Rays that carry light to the camera, and where they have come from.
struct Path {
  Rays rays;
  BlockArray<float> importance{};  // The share of its light that will show, at most.
  int sample = 0;
  int depth = 0;  // Surfaces so far.
  int reflections = 0;
};

// The light that a path's rays bring, and where each first meets something.
struct Gathered {
  ColorBlock light;
  VectorBlock excess;           // Only for the camera's rays, in a view with post effects.
  BlockArray<float> distances;  // Infinite where it meets nothing.
};

// Rays that meet nothing show `environment`, if that is given.
void gather(const TracedView& traced, Path& path, const ColorBlock* environment, Gathered& out);

// Rays this deep go straight to what is opaque, and no further. Each surface takes about 70 kB of
// stack.
inline constexpr int max_ray_depth = 12;
// Reflections that would bring less than this share of their light show the environment.
inline constexpr float least_importance = 0.015F;
// Rays through glass are followed until they would bring less than this.
inline constexpr float least_traced_importance = least_importance / 4;

class Bounce final : public SecondaryRays {
 public:
  // `importance` is that of the hits, and is filled in before they are shaded.
  Bounce(const TracedView& traced, const Path& path, const Walk& walk,
         const BlockArray<float>& importance)
      : traced_(traced), path_(path), walk_(walk), points_(walk.points()), importance_(importance) {
    const Coverage rows = coverage_of(walk.group().rays);
    for (int i = rows.begin; i < rows.end; i += lanes) {
      store3(path.rays.direction(i) * splat(-1.0F), towards_eye_.data(), i);
    }
  }

  [[nodiscard]] const VectorBlock& towards_eye() const override { return towards_eye_; }
  [[nodiscard]] const VectorBlock* origins() const override {
    return path_.rays.from_camera ? nullptr : &path_.rays.origins;
  }

  // Where no light gets out, the cosine is 1, so that all of it takes the way of `transmit`.
  void face_from_outside(const BlockShading& block, BlockArray<float>& cosines) const override {
    const BlockMask leaving = leaving_glass(block);
    if (leaving == 0) return;
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      const Float outer_squared =
          1.0F - (1.0F - squared(load(cosines[i]))) * squared(splat(ior_of(block)));
      store_where(lanes_of(leaving, i),
                  hn::IfThenElse(outer_squared > splat(0.0F),
                                 hn::Sqrt(at_least(outer_squared, 1.0e-6F)), splat(1.0F)),
                  cosines[i]);
    }
  }

  BlockMask pass_light(const BlockShading& block, const LightInSight& light, BlockMask wanted,
                       VectorBlock& shares) override {
    Rays rays;
    rays.mask = wanted;
    aim_at_light(points_, light, dither(Choice::light), rays);
    return trace_shadows(traced_, rays, block.coverage, shares);
  }

  void reflect(const BlockShading& block, const Lobe& lobe, ColorBlock& radiance) override {
    const bool may_reflect = path_.reflections < block.view().tracing.reflection_depth;
    if (!may_reflect || path_.depth == max_ray_depth) return;
    BlockMask wanted = 0;
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      const Float importance = importance_of(lobe, i) * traced_share(load(lobe.roughness[i]));
      wanted |= bits_at(importance > splat(least_importance), i);
    }
    wanted &= block.coverage.mask;
    if (wanted != 0) reflect_some(block, lobe, wanted, radiance);
  }

  void transmit(const BlockShading& block, const Lobe& lobe, const VectorBlock& colors,
                const BlockArray<float>& thickness, ColorBlock& behind) override {
    Path path = next_path(block.coverage.mask);
    const BlockMask inside = aim_through(block, lobe, path);
    Gathered found;
    gather(traced_, path, nullptr, found);
    const BlockMask leaving = leaving_glass(block);
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      // Rays that leave a mesh which is not closed have gone its thickness.
      const Float distance = load(found.distances[i]);
      const Float way = hn::IfThenElse(distance < splat(infinity), distance, load(thickness[i]));
      const Vec3 tint = select(lanes_of(leaving, i), grey(splat(1.0F)), load3(colors.data(), i)) *
                        attenuation(block.material(), hn::IfThenElseZero(lanes_of(inside, i), way));
      store3(load3(found.light.data(), i) * tint, behind.data(), i);
      const Float clear =
          (1.0F - load(found.light[channel::alpha][i])) * (tint.x + tint.y + tint.z) * (1.0F / 3);
      store(1.0F - clear, behind[channel::alpha][i]);
    }
  }

 private:
  [[nodiscard]] Dither dither(Choice choice) const {
    return {path_.rays.corner, path_.sample, path_.depth, choice};
  }
  [[nodiscard]] BlockMask leaving_glass(const BlockShading& block) const {
    return has_inside(block.surface) ? points_.backs & block.coverage.mask : 0;
  }
  // An index of 0 stands for an infinite one.
  static float ior_of(const BlockShading& block) {
    return block.material().ior == 0 ? 1.0e3F : block.material().ior;
  }
  [[nodiscard]] HWY_INLINE Float importance_of(const Lobe& lobe, int i) const {
    return load(importance_[i]) * load(lobe.weights[i]);
  }

  [[nodiscard]] Path next_path(BlockMask rays) const {
    Path path{.rays = {},
              .sample = path_.sample,
              .depth = path_.depth + 1,
              .reflections = path_.reflections};
    path.rays.mask = rays;
    path.rays.corner = path_.rays.corner;
    return path;
  }

  // `side` is the triangle's normal on the side that the rays leave by. Their cones widen by
  // `bending` times the angle by which the normals within them differ.
  HWY_INLINE void aim(const Vec3& direction, const Vec3& side, Float bending, const Lobe& lobe,
                      int i, Path& path) const {
    const Rays& before = path_.rays;
    const Float width =
        load(before.widths[i]) + load(before.spreads[i]) * load(walk_.hits().distances[i]);
    const Float variety =
        width * load(points_.curvatures[i]) + lobe_width(load(lobe.roughness[i])) * 0.25F;
    Rays& rays = path.rays;
    store3(points_.position(i) + side * points_.clearance(i), rays.origins.data(), i);
    store3(on_side(direction, side), rays.directions.data(), i);
    store(splat(infinity), rays.ends[i]);
    store(width, rays.widths[i]);
    store(load(before.spreads[i]) + variety * bending, rays.spreads[i]);
    store(importance_of(lobe, i), path.importance[i]);
  }

  HWY_NOINLINE void reflect_some(const BlockShading& block, const Lobe& lobe, BlockMask wanted,
                                 ColorBlock& radiance) const {
    const Coverage rows = coverage_of(wanted);
    const Dither choices = dither(Choice::reflection);
    Path path = next_path(wanted);
    ++path.reflections;
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Vec3 normal =
          facet(load3(lobe.normals.data(), i), lobe_width(load(lobe.roughness[i])), choices, i);
      const Vec3 direction = reflected(normal, load3(towards_eye_.data(), i), splat(0.0F));
      aim(direction, points_.facing(i), splat(2.0F), lobe, i, path);
    }
    Gathered found;
    gather(traced_, path, &radiance, found);
    const BlockMask inside = leaving_glass(block);
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Float distance = load(found.distances[i]);
      const Mask absorbs = hn::And(lanes_of(inside, i), distance < splat(infinity));
      Vec3 light = load3(found.light.data(), i);
      if (inside != 0)
        light = light * attenuation(block.material(), hn::IfThenElseZero(absorbs, distance));
      const Float share = traced_share(load(lobe.roughness[i]));
      store3_where(lanes_of(wanted, i), mix(load3(radiance.data(), i), light, share),
                   radiance.data(), i);
    }
  }

  // By Snell's law, or straight through thin glass. Returns the rays that are then inside.
  BlockMask aim_through(const BlockShading& block, const Lobe& lobe, Path& path) const {
    const Dither choices = dither(Choice::refraction);
    const bool is_thick = has_inside(block.surface);
    const BlockMask leaving = leaving_glass(block);
    const float ior = ior_of(block);
    const float blur = refraction_blur(block.material());
    BlockMask trapped = 0;
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      const Float width = lobe_width(load(lobe.roughness[i]));
      const Vec3 onwards = points_.facing(i) * splat(-1.0F);
      if (!is_thick) {
        aim(facet(path_.rays.direction(i), width * blur, choices, i), onwards, splat(blur), lobe, i,
            path);
        continue;
      }
      const Vec3 normal = facet(load3(lobe.normals.data(), i), width, choices, i);
      const Vec3 eye = load3(towards_eye_.data(), i);
      const Float ratio = hn::IfThenElse(lanes_of(leaving, i), splat(ior), splat(1 / ior));
      const Mask reflects = (1.0F - squared(dot(normal, eye))) * squared(ratio) > splat(1.0F);
      trapped |= bits_at(reflects, i);
      aim(select(reflects, reflected(normal, eye, splat(0.0F)), refracted(normal, eye, ratio)),
          select(reflects, points_.facing(i), onwards), splat(blur / 2), lobe, i, path);
    }
    return is_thick ? ~leaving | trapped : 0;
  }

  VectorBlock towards_eye_;
  const TracedView& traced_;
  const Path& path_;
  const Walk& walk_;
  const HitPoints& points_;
  const BlockArray<float>& importance_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
