// Elementary functions and conversions that take any bits at all, for users' effects.
//
// Which NaN comes out of an operation differs between processors, so no result here depends on the
// bits of one.
#if defined(DAEDAL_ELEMENTARY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_ELEMENTARY_INL
#undef DAEDAL_ELEMENTARY_INL
#else
#define DAEDAL_ELEMENTARY_INL
#endif

#include <limits>
#include <numbers>

#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// NaN becomes `low`.
HWY_INLINE Float within(Float value, float low, float high) {
  return at_most(at_least(value, low), high);
}

// NOLINTNEXTLINE(misc-redundant-expression): only NaN differs from itself.
HWY_INLINE Mask is_number(Float value) { return value == value; }

// The sum turns -0 into 0, as the portable floor does by itself.
HWY_INLINE Float floor_of(Float value) { return hn::Floor(value) + 0.0F; }

// From here on floats have no fraction, so adding it rounds to the nearest even number.
inline constexpr float first_whole_float = 1 << 23;

HWY_INLINE Float rounded(Float value) {
  const Float size = hn::Abs(value);
  const Float whole = hn::CopySignToAbs(size + first_whole_float - first_whole_float, value);
  return hn::IfThenElse(size < splat(first_whole_float), whole, value);
}

// The coefficients start at the highest power.
template <typename... Rest>
HWY_INLINE Float polynomial(Float x, float highest, Rest... rest) {
  Float sum = splat(highest);
  ((sum = sum * x + rest), ...);
  return sum;
}

// The sine of `angle` + `Quarters` * pi / 2, within 3e-7 for angles up to 10,000.
template <int Quarters>
HWY_INLINE Float shifted_sine(Float angle) {
  constexpr float rounder = 1.5F * first_whole_float;  // It leaves a whole number in the low bits.
  Float half_turns = angle * std::numbers::inv_pi_v<float>;
  if (Quarters != 0) half_turns = half_turns + Quarters / 2.0F;
  const Float in_low_bits = half_turns + rounder;
  half_turns = in_low_bits - rounder;
  if (Quarters != 0) half_turns = half_turns - Quarters / 2.0F;
  // Pi is taken in three parts, so that the first two products are exact.
  const Float rest = angle - half_turns * 3.140625F - half_turns * 9.67502593994140625e-4F -
                     half_turns * 1.509957990978376432e-7F;
  const Float x = hn::Xor(rest, float_from_bits(hn::ShiftLeft<31>(bits_of(in_low_bits))));
  const Float square = x * x;
  const Float tail =
      polynomial(square, -1.0F / 39916800, 1.0F / 362880, -1.0F / 5040, 1.0F / 120, -1.0F / 6);
  return within(tail * square * x + x, -1, 1);
}

// From -pi to pi, within 3e-7. It is 0 where both are.
HWY_INLINE Float arc_tangent(Float y, Float x) {
  constexpr float half_turn = std::numbers::pi_v<float>;
  constexpr float tangent_of_a_sixteenth_turn = std::numbers::sqrt2_v<float> - 1;
  const Float low = lesser(hn::Abs(y), hn::Abs(x));
  const Float high = greater(hn::Abs(x), hn::Abs(y));
  // Past that, the angle is measured from the diagonal.
  const Mask is_far = low > high * tangent_of_a_sixteenth_turn;
  const Float ratio =
      hn::IfThenElse(is_far, low - high, low) / hn::IfThenElse(is_far, low + high, high);
  const Float square = ratio * ratio;
  const Float tail = polynomial(square, -1.0F / 15, 1.0F / 13, -1.0F / 11, 1.0F / 9, -1.0F / 7,
                                1.0F / 5, -1.0F / 3);
  Float angle = tail * square * ratio + ratio + hn::IfThenElseZero(is_far, splat(half_turn / 4));
  angle = hn::IfThenElseZero(high > splat(0.0F), angle);
  angle = hn::IfThenElse(hn::Abs(y) > hn::Abs(x), half_turn / 2 - angle, angle);
  angle = hn::IfThenElse(x < splat(0.0F), half_turn - angle, angle);
  return hn::IfThenElse(y < splat(0.0F), hn::Neg(angle), angle);
}

// To about seven digits. NaN gives 0.
HWY_INLINE Float two_to_the(Float exponent) {
  const Float limited = within(exponent, -127, 128);
  const Int whole = nearest_int(limited);
  const Float rest = (limited - to_float(whole)) * std::numbers::ln2_v<float>;
  return polynomial(rest, 1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F) *
         float_from_bits(hn::ShiftLeft<23>(whole + 127));
}

// Minus infinity for all that is not positive.
HWY_INLINE Float any_logarithm(Float value) {
  using Limits = std::numeric_limits<float>;
  const Float finite = logarithm(within(value, Limits::min(), Limits::max()));
  return hn::IfThenElse(value > splat(0.0F), finite, splat(-Limits::infinity()));
}

inline constexpr float first_beyond_int = 2147483648.0F;

// Towards 0, and to the nearest limit for what does not fit. NaN gives 0.
HWY_INLINE Int to_any_int(Float value) {
  const Float number = hn::IfThenElseZero(is_number(value), value);
  const Int whole =
      hn::ConvertTo(IntTag(), within(number, -first_beyond_int, first_beyond_int - 128));
  return hn::IfThenElse(for_ints(number >= splat(first_beyond_int)), splat(INT32_MAX), whole);
}

HWY_INLINE Int to_any_uint(Float value) {
  const Mask is_high = value >= splat(first_beyond_int);
  const Int low =
      to_any_int(hn::IfThenElse(is_high, value - first_beyond_int, at_least(value, 0.0F)));
  return hn::Or(low, hn::IfThenElseZero(for_ints(is_high), splat(INT32_MIN)));
}

HWY_INLINE Float uint_to_float(Int bits) {
  return to_float(hn::ShiftRight<16>(bits) & 0xFFFF) * 65536.0F + to_float(bits & 0xFFFF);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
