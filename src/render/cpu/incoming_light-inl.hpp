// The light that reaches a block's pixels from one source.
#if defined(DAEDAL_INCOMING_LIGHT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_INCOMING_LIGHT_INL
#undef DAEDAL_INCOMING_LIGHT_INL
#else
#define DAEDAL_INCOMING_LIGHT_INL
#endif

#include "render/cpu/shadows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// How a point light dims with distance.
HWY_INLINE Float falloff(const PointLight& source, Float distance_squared, Float inverse_distance) {
  const Float of_range = distance_squared * source.inverse_range_squared;
  return at_least(1.0F - of_range * of_range, 0.0F) *
         at_most(inverse_distance * inverse_distance, 1 / min_light_distance_squared);
}

class IncomingLight {
 public:
  // These return whether any pixel gets light on one of the two normals; if none does, nothing here
  // may be read.
  bool find(const BlockShading& block, const DirectionalLight& source, const VectorBlock& normals,
            const VectorBlock& other_normals) {
    color_ = source.color;
    const Vec3 towards_light = splat(source.towards_light);
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      store3(towards_light, directions_.data(), i);
      store(splat(1.0F), strength_[i]);
    }
    return cast_shadow(block, source.shadow, {directions_, nullptr, source.radius}, normals,
                       other_normals);
  }

  bool find(const BlockShading& block, const PointLight& light, const VectorBlock& normals,
            const VectorBlock& other_normals) {
    const PointLight source = light;
    color_ = source.color;
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      const Vec3 to_light =
          splat(source.position) - load3(&block.points.values[varying::position], i);
      const Float distance_squared = dot(to_light, to_light);
      // Sharp highlights need more precision than `inverse_root` has.
      const Float inverse_distance = 1.0F / hn::Sqrt(at_least(distance_squared, 1.0e-30F));
      const Vec3 direction = to_light * inverse_distance;
      const Float cone = saturate(dot(direction, splat(glm::vec3(source.cone))) + source.cone.w);
      store3(direction, directions_.data(), i);
      store(falloff(source, distance_squared, inverse_distance) * (cone * cone), strength_[i]);
    }
    return cast_shadow(block, source.shadow, {directions_, &light.position, source.radius}, normals,
                       other_normals);
  }

  [[nodiscard]] HWY_INLINE Vec3 direction(int i) const { return load3(directions_.data(), i); }
  // The light times `factor`.
  [[nodiscard]] HWY_INLINE Vec3 times(Float factor, int i) const {
    const Vec3 light = splat(color_) * (load(strength_[i]) * factor);
    return is_traced_ ? light * load3(shares_.data(), i) : light;
  }

 private:
  bool cast_shadow(const BlockShading& block, ShadowLayers layers, const LightInSight& light,
                   const VectorBlock& normals, const VectorBlock& other_normals) {
    BlockMask lit = 0;
    for (int i = block.coverage.begin, end = block.coverage.end; i < end; i += lanes) {
      const Mask facing = hn::Or(dot(load3(normals.data(), i), direction(i)) > splat(0.0F),
                                 dot(load3(other_normals.data(), i), direction(i)) > splat(0.0F));
      lit |= mask_bits(hn::And(facing, load(strength_[i]) > splat(0.0F))) << i;
    }
    lit &= block.coverage.mask;
    if (lit == 0 || layers.count == 0 || !block.surface.has(feature::receives_shadows)) {
      return lit != 0;
    }
    is_traced_ = block.rays != nullptr;
    return (is_traced_ ? block.rays->pass_light(block, light, lit, shares_)
                       : apply_shadow(block, layers, directions_, lit, strength_)) != 0;
  }

  VectorBlock directions_;
  BlockArray<float> strength_;
  VectorBlock shares_;  // Of the light, that traced shadows let by.
  glm::vec3 color_;
  bool is_traced_ = false;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
