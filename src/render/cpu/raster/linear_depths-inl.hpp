// A tile's depths in metres, as post effects take them.
#if defined(DAEDAL_LINEAR_DEPTHS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_LINEAR_DEPTHS_INL
#undef DAEDAL_LINEAR_DEPTHS_INL
#else
#define DAEDAL_LINEAR_DEPTHS_INL
#endif

#include "render/cpu/post/post_chain.hpp"
#include "render/cpu/raster/visibility-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// From what a depth buffer holds.
HWY_INLINE Float linear_depth(const glm::vec4& terms, Float held) {
  const Float depth = (held * terms.y + terms.x) / (held * terms.w + terms.z);
  return hn::IfThenElse(held > splat(0.0F), at_most(depth, post::sky_depth),
                        splat(post::sky_depth));
}

// Of each pixel's nearest sample, so that an edge belongs to what is in front.
inline void find_linear_depths(std::span<VisibilityTile> samples, int block, const PostPlan& plan,
                               BlockArray<float>& out) {
  out = samples[0].depths(block);
  for (VisibilityTile& sample : samples.subspan(1)) {
    const BlockArray<float>& depths = sample.depths(block);
    for (int i = 0; i < block_pixels; i += lanes)
      store(greater(load(out[i]), load(depths[i])), out[i]);
  }
  const glm::vec4 terms = plan.numbers.depth_terms;
  for (int i = 0; i < block_pixels; i += lanes) store(linear_depth(terms, load(out[i])), out[i]);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
