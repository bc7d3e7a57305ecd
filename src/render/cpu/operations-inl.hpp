// What the operations of effects/program.hpp make of a vector of each operand.
#if defined(DAEDAL_OPERATIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_OPERATIONS_INL
#undef DAEDAL_OPERATIONS_INL
#else
#define DAEDAL_OPERATIONS_INL
#endif

#include "effects/program.hpp"
#include "render/cpu/elementary-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

using effects::Op;
using Unsigned = hn::Vec<UnsignedTag>;

// A register's bits are read as each operation needs them. Integers wrap, so they go as unsigned.
HWY_INLINE Unsigned unsigned_of(Float bits) { return hn::BitCast(UnsignedTag(), bits); }
HWY_INLINE Unsigned shift_of(Float bits) { return hn::BitCast(UnsignedTag(), bits_of(bits) & 31); }
HWY_INLINE Float register_bits(Mask mask) { return hn::VecFromMask(FloatTag(), mask); }
template <typename Vector>
HWY_INLINE Float register_bits(Vector vector) {
  return hn::BitCast(FloatTag(), vector);
}

template <typename Integer>
HWY_NOINLINE Float quotient(Float dividends, Float divisors) {
  std::array<std::int32_t, lanes> left;
  std::array<std::int32_t, lanes> right;
  store(bits_of(dividends), left[0]);
  store(bits_of(divisors), right[0]);
  for (int lane = 0; lane < lanes; ++lane) {
    const std::int64_t dividend = static_cast<Integer>(left[lane]);
    const std::int64_t divisor = static_cast<Integer>(right[lane]);
    left[lane] = divisor == 0 ? 0 : static_cast<std::int32_t>(dividend / divisor);
  }
  return float_from_bits(load(left[0]));
}

template <Op Which>
HWY_INLINE Float float_result(Float a, Float b, Float c) {
  if constexpr (Which == Op::add) return a + b;
  if constexpr (Which == Op::subtract) return a - b;
  if constexpr (Which == Op::multiply) return a * b;
  if constexpr (Which == Op::multiply_add) return a * b + c;
  if constexpr (Which == Op::add_multiply) return (a + b) * c;
  if constexpr (Which == Op::multiply_multiply) return a * b * c;
  if constexpr (Which == Op::mix) return (b - a) * c + a;
  if constexpr (Which == Op::clamp) return lesser(greater(a, b), c);
  if constexpr (Which == Op::divide) return a / b;
  if constexpr (Which == Op::minimum) return lesser(a, b);
  if constexpr (Which == Op::maximum) return greater(a, b);
  if constexpr (Which == Op::absolute) return hn::Abs(a);
  if constexpr (Which == Op::floor) return floor_of(a);
  if constexpr (Which == Op::round) return rounded(a);
  if constexpr (Which == Op::fraction) return a - floor_of(a);
  if constexpr (Which == Op::square_root) return hn::Sqrt(a);
  if constexpr (Which == Op::sine) return shifted_sine<0>(a);
  if constexpr (Which == Op::cosine) return shifted_sine<1>(a);
  if constexpr (Which == Op::arc_tangent) return arc_tangent(a, b);
  if constexpr (Which == Op::exp2) return two_to_the(a);
  if constexpr (Which == Op::log2) return any_logarithm(a);
  if constexpr (Which == Op::less) return register_bits(a < b);
  if constexpr (Which == Op::less_or_equal) return register_bits(a <= b);
  if constexpr (Which == Op::equal) return register_bits(a == b);
}

template <Op Which>
HWY_INLINE auto integer_result(Float a, Float b, Float c) {
  if constexpr (Which == Op::int_add) return unsigned_of(a) + unsigned_of(b);
  if constexpr (Which == Op::int_subtract) return unsigned_of(a) - unsigned_of(b);
  if constexpr (Which == Op::int_multiply) return unsigned_of(a) * unsigned_of(b);
  if constexpr (Which == Op::int_divide) return quotient<std::int32_t>(a, b);
  if constexpr (Which == Op::uint_divide) return quotient<std::uint32_t>(a, b);
  if constexpr (Which == Op::int_less) return for_floats(bits_of(a) < bits_of(b));
  if constexpr (Which == Op::int_equal) return for_floats(bits_of(a) == bits_of(b));
  if constexpr (Which == Op::shift_left) return unsigned_of(a) << shift_of(b);
  if constexpr (Which == Op::int_shift_right) return bits_of(a) >> (bits_of(b) & 31);
  if constexpr (Which == Op::uint_shift_right) return unsigned_of(a) >> shift_of(b);
  if constexpr (Which == Op::bit_and) return hn::And(a, b);
  if constexpr (Which == Op::bit_and_not) return hn::AndNot(b, a);
  if constexpr (Which == Op::bit_or) return hn::Or(a, b);
  if constexpr (Which == Op::bit_xor) return hn::Xor(a, b);
  if constexpr (Which == Op::float_to_int) return to_any_int(a);
  if constexpr (Which == Op::float_to_uint) return to_any_uint(a);
  if constexpr (Which == Op::int_to_float) return to_float(bits_of(a));
  if constexpr (Which == Op::uint_to_float) return uint_to_float(bits_of(a));
  if constexpr (Which == Op::float_bits) {
    return hn::IfThenElse(is_number(a), a, splat(std::numeric_limits<float>::quiet_NaN()));
  }
  if constexpr (Which == Op::copy) return a;
  if constexpr (Which == Op::select) return hn::IfThenElse(hn::MaskFromVec(a), b, c);
}

template <Op Which>
HWY_INLINE Float result_of(Float a, Float b, Float c) {
  if constexpr (Which < Op::int_add) {
    return float_result<Which>(a, b, c);
  } else {
    return register_bits(integer_result<Which>(a, b, c));
  }
}

// Whether it pays to leave out the rows in which no pixel needs the result.
constexpr bool is_slow(Op op) {
  using enum Op;
  constexpr std::array slow{round,
                            sine,
                            cosine,
                            arc_tangent,
                            exp2,
                            log2,
                            int_divide,
                            uint_divide,
                            shift_left,
                            int_shift_right,
                            uint_shift_right,
                            float_to_int,
                            float_to_uint,
                            uint_to_float,
                            float_bits};
  return std::ranges::count(slow, op) != 0;
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
