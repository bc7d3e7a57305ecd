// The point lights whose range reaches the box around some hits.
#if defined(DAEDAL_LIGHTS_IN_REACH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_LIGHTS_IN_REACH_INL
#undef DAEDAL_LIGHTS_IN_REACH_INL
#else
#define DAEDAL_LIGHTS_IN_REACH_INL
#endif

#include "render/cpu/shading_context.hpp"
#include "render/cpu/trace/hit_points-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

class LightsInReach {
 public:
  LightsInReach(const Lighting& lighting, const HitPoints& points, BlockMask hits) {
    constexpr std::size_t worth_culling = 3;
    const bool culls = lighting.point_lights.size() >= worth_culling;
    const Bounds box = culls ? box_around(points, hits) : Bounds{};
    for (const PointLight& light : lighting.point_lights) {
      const glm::vec3 gap = light.position - glm::min(glm::max(light.position, box.min), box.max);
      if (culls && glm::dot(gap, gap) * light.inverse_range_squared >= 1) continue;
      lights_[count_++] = &light;
    }
  }

  [[nodiscard]] std::span<const PointLight* const> all() const { return {lights_.data(), count_}; }

 private:
  static Bounds box_around(const HitPoints& points, BlockMask hits) {
    const Coverage rows = coverage_of(hits);
    Bounds box;
    for (int k = 0; k < 3; ++k) {
      Float low = splat(infinity);
      Float high = splat(-infinity);
      for (int i = rows.begin; i < rows.end; i += lanes) {
        const Float value = load(points.surface.values[varying::position + k][i]);
        low = hn::IfThenElse(lanes_of(hits, i), lesser(low, value), low);
        high = hn::IfThenElse(lanes_of(hits, i), greater(high, value), high);
      }
      box.min[k] = least_lane(low);
      box.max[k] = greatest_lane(high);
    }
    return box;
  }

  std::array<const PointLight*, max_lights> lights_;
  std::size_t count_ = 0;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
