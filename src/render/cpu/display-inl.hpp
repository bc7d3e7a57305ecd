// From light to pixels: tone mapping and sRGB encoding.
#if defined(DAEDAL_DISPLAY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_DISPLAY_INL
#undef DAEDAL_DISPLAY_INL
#else
#define DAEDAL_DISPLAY_INL
#endif

#include <algorithm>
#include <daedal/camera.hpp>
#include <daedal/image.hpp>

#include "frame/post_plan.hpp"
#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Khronos PBR Neutral.
HWY_INLINE Vec3 neutral_curve(const Vec3& light) {
  constexpr float reflection = 0.04F;
  constexpr float knee = 0.8F - reflection;
  constexpr float headroom = 1 - knee;
  constexpr float desaturation = 0.15F;

  const Float darkest = at_most(lesser(lesser(light.x, light.y), light.z), 2 * reflection);
  const Float offset = darkest - darkest * darkest * (0.25F / reflection);
  const Vec3 color = light - grey(offset);
  const Float peak = greatest_of(color);
  const Mask bright = peak > splat(knee);
  if (mask_bits(bright) == 0) return color;

  const Float new_peak = 1.0F - headroom * headroom / (peak + (headroom - knee));
  const Float kept = 1.0F / ((peak - new_peak) * desaturation + 1.0F);
  const Float scale = hn::IfThenElse(bright, new_peak / peak * kept, splat(1.0F));
  const Float white = hn::IfThenElseZero(bright, new_peak * (1.0F - kept));
  return saturate(color * scale + grey(white));
}

// Narkowicz's fit of the ACES curve.
HWY_INLINE Float aces_curve(Float light) {
  const Float x = light * 0.6F;
  return saturate(x * (x * 2.51F + 0.03F) / (x * (x * 2.43F + 0.59F) + 0.14F));
}

// Any numbers in; from 0 to 1 out, but for `unlimited_light`.
HWY_INLINE Vec3 tone_map(ToneMapping mapping, const Vec3& light) {
  const Vec3 positive = at_least(light, 0.0F);
  if (mapping == ToneMapping::neutral) return neutral_curve(positive);
  if (mapping == ToneMapping::none) return saturate(light);
  if (mapping == unlimited_light) return positive;
  return {aces_curve(positive.x), aces_curve(positive.y), aces_curve(positive.z)};
}

// Likewise, and it keeps what is beyond white for pixel `i`, in the light's own hue, if asked to.
HWY_INLINE Vec3 tone_map(ToneMapping mapping, const Vec3& light, VectorBlock* excess, int i) {
  if (excess != nullptr) {
    constexpr float most = 1.0e30F;
    const Vec3 positive = at_least(light, 0.0F);
    const Vec3 finite{at_most(positive.x, most), at_most(positive.y, most),
                      at_most(positive.z, most)};
    const Float peak = at_least(greatest_of(finite), 1.0F);
    store3(finite * (at_most(peak - 1.0F, post::max_excess) / peak), excess->data(), i);
  }
  return tone_map(mapping, light);
}

// For values from 0 to 1. The polynomial in the square root is a minimax fit, within 0.2 of a byte
// of the sRGB curve, so every byte comes back from its own linear value.
HWY_INLINE Int srgb_byte(Float linear) {
  constexpr float straight_until = 0.0031308F;
  const Float root = hn::Sqrt(linear);
  const Float curved = (linear * -78.948306F + root * 214.931194F - 240.956183F) * linear +
                       (root * 369.219638F - 9.436677F);
  return nearest_int(
      hn::IfThenElse(linear < splat(straight_until), linear * (12.92F * 255), curved));
}

// Writes a block's rows, `stride` pixels apart, with straight alpha or else opaque.
inline void encode_block(std::span<const BlockArray<float>> colors, bool with_alpha,
                         Pixel* first_pixel, std::ptrdiff_t stride) {
#pragma GCC unroll 2
  for (int i = 0; i < block_pixels; i += lanes) {
    Vec3 color = load3(colors.data(), i);
    Int alpha_byte = splat(255);
    if (with_alpha) {
      const Float alpha = saturate(load(colors[3][i]));
      color = saturate(color * hn::IfThenElseZero(alpha > splat(0.0F), 1.0F / alpha));
      alpha_byte = nearest_int(alpha * 255.0F);
    }
    const Int pixels = srgb_byte(color.x) + hn::ShiftLeft<8>(srgb_byte(color.y)) +
                       hn::ShiftLeft<16>(srgb_byte(color.z)) + hn::ShiftLeft<24>(alpha_byte);
    store_in_rows(pixels, i, first_pixel, stride);
  }
}

// Writes what lies in the image of the block whose top left pixel is `corner`.
HWY_INLINE void write_block(std::span<const BlockArray<float>> colors, bool with_alpha,
                            glm::ivec2 corner, Image& image) {
  const Size size = image.size();
  if (corner.x + block_side <= size.width && corner.y + block_side <= size.height) {
    return encode_block(colors, with_alpha, &image.at(corner.x, corner.y), size.width);
  }
  BlockArray<Pixel> pixels;
  encode_block(colors, with_alpha, pixels.data(), block_side);
  for (int row = 0; row < std::min(block_side, size.height - corner.y); ++row) {
    std::copy_n(&pixels[row * block_side], std::min(block_side, size.width - corner.x),
                &image.at(corner.x, corner.y + row));
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
