// Turns light beyond white, which a blur has spread, into colour.
#if defined(DAEDAL_POST_DEVELOPING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_POST_DEVELOPING_INL
#undef DAEDAL_POST_DEVELOPING_INL
#else
#define DAEDAL_POST_DEVELOPING_INL
#endif

#include "render/cpu/display-inl.hpp"
#include "render/cpu/post/post_frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// After a blur, the excess that `arrived` from other pixels shows, as far as the tone mapping
// leaves room for it. A surface that is bright all over has no room, and so keeps its colour.
HWY_INLINE void develop(const ViewSnapshot& view, const Vec3& arrived, int i, LightBlock& block) {
  const Vec3 color = load3(block.data(), i);
  const Vec3 excess = load3(&block[channel::excess], i);
  const Float ceiling = tone_map(view.tone_mapping, grey(greatest_of(excess) + 1.0F)).x;
  const Float room = at_least(ceiling - greatest_of(color), 0.0F);
  const Vec3 shown = arrived * at_most(room / at_least(greatest_of(arrived), 1.0e-6F), 1.0F);
  store3(color + shown, block.data(), i);
  store3(at_least(excess - shown, 0.0F), &block[channel::excess], i);
  if (!view.transparent) return;
  float& alpha = block[channel::alpha][i];
  store(greater(load(alpha), greatest_of(color + shown)), alpha);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
