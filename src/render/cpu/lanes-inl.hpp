// The vector types that kernels are written in, and the few steps that need an intrinsic.
//
// Files named -inl.hpp are compiled once for each instruction set, by Highway. All must give the
// same bits: use no fused or approximate operation, and let no result depend on `lanes`.
#if defined(DAEDAL_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_LANES_INL
#undef DAEDAL_LANES_INL
#else
#define DAEDAL_LANES_INL
#endif

// On portable vectors every operation is a loop, and forcing them all inline makes kernels seven
// times as large and as slow to build.
#include <hwy/base.h>
#include <hwy/detect_targets.h>
#undef HWY_INLINE
#undef HWY_FLATTEN
#if HWY_TARGET == HWY_EMU128
#define HWY_INLINE inline
#define HWY_FLATTEN
#else
#define HWY_INLINE inline __attribute__((always_inline))
#define HWY_FLATTEN __attribute__((flatten))
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "render/cpu/block.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A vector is two rows of a block, one, or half of one.
using FloatTag = hn::CappedTag<float, max_lanes>;
using IntTag = hn::RebindToSigned<FloatTag>;
using UnsignedTag = hn::RebindToUnsigned<FloatTag>;
using HalvesTag = hn::Repartition<std::uint16_t, FloatTag>;
// On NEON, `{}` leaves a vector as it finds it: start sums from `splat`.
using Float = hn::Vec<FloatTag>;
using Int = hn::Vec<IntTag>;
using Mask = hn::Mask<FloatTag>;
using IntMask = hn::Mask<IntTag>;

inline constexpr int lanes = static_cast<int>(hn::MaxLanes(FloatTag()));
static_assert(lanes == 4 || lanes == 8 || lanes == 16);
// A vector's columns and rows.
inline constexpr int lanes_across = std::min(lanes, block_side);
inline constexpr int lanes_down = lanes / lanes_across;

// Its run of rows is whole vectors too.
HWY_INLINE Coverage coverage_of(BlockMask pixels) { return {pixels, lanes_down * block_side}; }

HWY_INLINE Float splat(float value) { return hn::Set(FloatTag(), value); }
HWY_INLINE Int splat(std::int32_t value) { return hn::Set(IntTag(), value); }

// A vector's worth from this item on.
HWY_INLINE Float load(const float& first) { return hn::LoadU(FloatTag(), &first); }
HWY_INLINE Int load(const std::int32_t& first) { return hn::LoadU(IntTag(), &first); }
HWY_INLINE void store(Float value, float& first) { hn::StoreU(value, FloatTag(), &first); }
HWY_INLINE void store(Int value, std::int32_t& first) { hn::StoreU(value, IntTag(), &first); }

// `first`, `first` + 1, and so on.
HWY_INLINE Int count_from(std::int32_t first) {
  return load(pixel_places<std::int32_t>.numbers[0]) + splat(first);
}

// The places in their block of the vector that starts at pixel `i`.
template <typename T = float>
HWY_INLINE auto columns_at(int i) {
  return load(pixel_places<T>.columns[lanes < block_side ? i : 0]);
}
template <typename T = float>
HWY_INLINE auto rows_at(int i) {
  return load(pixel_places<T>.rows[i]);
}

HWY_INLINE Float operator+(Float left, float right) { return left + splat(right); }
HWY_INLINE Float operator-(Float left, float right) { return left - splat(right); }
HWY_INLINE Float operator-(float left, Float right) { return splat(left) - right; }
HWY_INLINE Float operator*(Float left, float right) { return left * splat(right); }
HWY_INLINE Float operator/(float left, Float right) { return splat(left) / right; }
HWY_INLINE Int operator+(Int left, std::int32_t right) { return left + splat(right); }
HWY_INLINE Int operator-(Int left, std::int32_t right) { return left - splat(right); }
HWY_INLINE Int operator&(Int left, std::int32_t right) { return hn::And(left, splat(right)); }

// These give `b` if either is NaN or both are zeros, as x86 does. Highway's Min and Max leave that
// to the processor, so they serve for integers only.
HWY_INLINE Float lesser(Float a, Float b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
  return hn::Min(a, b);
#else
  return hn::IfThenElse(a < b, a, b);
#endif
}
HWY_INLINE Float greater(Float a, Float b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
  return hn::Max(a, b);
#else
  return hn::IfThenElse(a > b, a, b);
#endif
}

// No lane may be NaN.
HWY_INLINE float least_lane(Float all) { return hn::GetLane(hn::MinOfLanes(FloatTag(), all)); }
HWY_INLINE float greatest_lane(Float all) { return hn::GetLane(hn::MaxOfLanes(FloatTag(), all)); }
HWY_INLINE int least_lane(Int all) { return hn::GetLane(hn::MinOfLanes(IntTag(), all)); }
HWY_INLINE int greatest_lane(Int all) { return hn::GetLane(hn::MaxOfLanes(IntTag(), all)); }

// These turn NaN into the limit.
HWY_INLINE Float at_least(Float value, float limit) { return greater(value, splat(limit)); }
HWY_INLINE Float at_most(Float value, float limit) { return lesser(value, splat(limit)); }
HWY_INLINE Float saturate(Float value) { return at_most(at_least(value, 0.0F), 1.0F); }

HWY_INLINE Float to_float(Int value) { return hn::ConvertTo(FloatTag(), value); }
HWY_INLINE Int bits_of(Float value) { return hn::BitCast(IntTag(), value); }
HWY_INLINE Float float_from_bits(Int bits) { return hn::BitCast(FloatTag(), bits); }
HWY_INLINE IntMask for_ints(Mask mask) { return hn::RebindMask(IntTag(), mask); }
HWY_INLINE Mask for_floats(IntMask mask) { return hn::RebindMask(FloatTag(), mask); }

// 1 / sqrt(value) to within 0.07%, for a value that is not negative: a first guess from the float's
// bits, and one Newton step, with constants that minimise the greatest error. It takes half as
// long as a root and a division, and unlike the processors' own estimates is the same everywhere.
HWY_INLINE Float inverse_root(Float value) {
  const Float guess = float_from_bits(splat(0x5F1FFFF9) - hn::ShiftRight<1>(bits_of(value)));
  return guess * 0.703952253F * (2.38924456F - value * guess * guess);
}

// The nearest whole number, which must fit. Highway's own spends three more steps on overflow.
HWY_INLINE Int nearest_int(Float value) {
#if HWY_TARGET == HWY_AVX3
  return Int{_mm512_maskz_cvtps_epi32(0xFFFF, value.raw)};
#elif HWY_TARGET == HWY_AVX2
  return Int{_mm256_cvtps_epi32(value.raw)};
#elif HWY_TARGET == HWY_SSE4
  return Int{_mm_cvtps_epi32(value.raw)};
#else
  return hn::NearestInt(value);
#endif
}

// The logarithm to base 2 of a positive number, to about six digits, also close to 1.
HWY_INLINE Float logarithm(Float value) {
  constexpr int mantissa_bits = 23;
  const Int exponent = hn::ShiftRight<mantissa_bits>(bits_of(value) - bits_of(splat(0.70710678F)));
  const Float near_one = float_from_bits(bits_of(value) - hn::ShiftLeft<mantissa_bits>(exponent));
  const Float ratio = (near_one - 1.0F) / (near_one + 1.0F);
  const Float square = ratio * ratio;
  return ((square * 0.598974F + 0.961471F) * square + 2.885391F) * ratio + to_float(exponent);
}

// For a base up to 1 and an exponent from 0, to about four digits. Nothing comes out below 2^-60.
HWY_INLINE Float power(Float base, Float exponent) {
  const Float doublings = at_most(at_least(logarithm(at_least(base, 1.0e-30F)) * exponent, -60), 0);
  const Int whole = nearest_int(doublings);
  const Float rest = doublings - to_float(whole);
  const Float near_one =
      (((rest * 0.0096181F + 0.0558755F) * rest + 0.2402295F) * rest + 0.6931273F) * rest + 1.0F;
  return near_one * float_from_bits(hn::ShiftLeft<23>(whole + 127));
}

HWY_INLINE Float mix(Float from, Float to, Float along) { return from + (to - from) * along; }

// Each lane holds two numbers below 2^15, in its halves; this is the dot product of such pairs.
HWY_INLINE Int dot_halves(Int left, Int right) {
#if HWY_TARGET == HWY_AVX3
  return Int{_mm512_madd_epi16(left.raw, right.raw)};
#elif HWY_TARGET == HWY_AVX2
  return Int{_mm256_madd_epi16(left.raw, right.raw)};
#elif HWY_TARGET == HWY_SSE4
  return Int{_mm_madd_epi16(left.raw, right.raw)};
#else
  return (left & 0xFFFF) * (right & 0xFFFF) + hn::ShiftRight<16>(left) * hn::ShiftRight<16>(right);
#endif
}

// One bit a lane, the first lane's lowest.
HWY_INLINE BlockMask mask_bits(Mask mask) {
#if HWY_TARGET == HWY_AVX3
  return mask.raw;
#elif HWY_TARGET == HWY_AVX2
  return static_cast<unsigned>(_mm256_movemask_ps(mask.raw));
#else
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(FloatTag(), mask, bits.data());
  return bits[0];
#endif
}
HWY_INLINE BlockMask mask_bits(IntMask mask) { return mask_bits(for_floats(mask)); }

// The lanes whose bits are set in `pixels`, for the vector that starts at pixel `first`.
HWY_INLINE Mask lanes_of(BlockMask pixels, int first) {
#if HWY_TARGET == HWY_AVX3
  return Mask{static_cast<__mmask16>(pixels >> first)};
#else
  alignas(32) static constexpr std::array<std::int32_t, 8> bits{1, 2, 4, 8, 16, 32, 64, 128};
  const Int shifted = splat(static_cast<std::int32_t>(pixels >> first));
  return for_floats(hn::TestBit(shifted, hn::Load(IntTag(), bits.data())));
#endif
}

template <typename Vector, typename T>
HWY_INLINE void store_where(Mask mask, Vector value, T& first) {
  store(hn::IfThenElse(hn::RebindMask(hn::DFromV<Vector>(), mask), value, load(first)), first);
}

// Appends some lanes of vectors to lists, which need room for a whole vector. Highway's
// CompressStore does this too, but g++ 12 copies its table to the stack on every call.
class LanePicker {
 public:
  explicit HWY_INLINE LanePicker(IntMask picked) : bits_(mask_bits(picked)) {}

  [[nodiscard]] HWY_INLINE int count() const { return static_cast<int>(hwy::PopCount(bits_)); }

  HWY_INLINE void append(Int values, std::int32_t& end) const {
#if HWY_TARGET == HWY_AVX3
    const auto picked = static_cast<__mmask16>(bits_);
    store(Int{_mm512_mask_compress_epi32(values.raw, picked, values.raw)}, end);
#else
    const hn::Rebind<std::uint8_t, IntTag> bytes;
    const Int order = hn::PromoteTo(IntTag(), hn::LoadU(bytes, set_bit_lists[bits_].data()));
    store(hn::TableLookupLanes(values, hn::IndicesFromVec(IntTag(), order)), end);
#endif
  }

 private:
  BlockMask bits_;
};

// A vector is this many parts of sixteen bytes.
inline constexpr int vector_parts = lanes / 4;

// Loads each part from where `place_of(part)` says.
template <typename Places>
HWY_INLINE Int load_parts(const Places& place_of) {
  const hn::Full128<std::uint8_t> part;
#if HWY_TARGET == HWY_AVX3
  __m512i parts = _mm512_maskz_broadcast_i32x4(0xFFFF, hn::LoadU(part, place_of(0)).raw);
  parts = _mm512_mask_broadcast_i32x4(parts, 0x00F0, hn::LoadU(part, place_of(1)).raw);
  parts = _mm512_mask_broadcast_i32x4(parts, 0x0F00, hn::LoadU(part, place_of(2)).raw);
  return Int{_mm512_mask_broadcast_i32x4(parts, 0xF000, hn::LoadU(part, place_of(3)).raw)};
#elif HWY_MAX_BYTES >= 32
  const hn::Repartition<std::uint8_t, IntTag> both;
  return hn::BitCast(IntTag(),
                     hn::Combine(both, hn::LoadU(part, place_of(1)), hn::LoadU(part, place_of(0))));
#else
  return hn::BitCast(IntTag(), hn::LoadU(part, place_of(0)));
#endif
}

// Stores `Bytes` at a time, each `stride` bytes after the last.
template <std::size_t Bytes, typename Vector>
HWY_INLINE void store_pieces(Vector vector, void* first, std::ptrdiff_t stride) {
  const hn::Repartition<std::uint8_t, hn::DFromV<Vector>> tag;
  const auto bytes = hn::BitCast(tag, vector);
  auto* out = static_cast<std::uint8_t*>(first);
  if constexpr (constexpr std::size_t size = hn::MaxLanes(decltype(tag)()); size <= Bytes) {
    hn::StoreU(bytes, tag, out);
  } else {
    const hn::Half<decltype(tag)> half;
    store_pieces<Bytes>(hn::LowerHalf(half, bytes), out, stride);
    store_pieces<Bytes>(hn::UpperHalf(half, bytes), out + stride * (size / Bytes / 2), stride);
  }
}

// Stores the vector that starts at pixel `i` of a block, in a picture whose rows are `stride`
// apart.
template <typename Vector, typename T>
HWY_INLINE void store_in_rows(Vector vector, int i, T* corner, std::ptrdiff_t stride) {
  static_assert(sizeof(T) == 4);
  store_pieces<block_side * 4>(vector, corner + i / block_side * stride + i % block_side,
                               stride * 4);
}

using Quad = std::array<Int, 4>;

// Sixteen bytes for each lane, from `base` + `Scale` * its index, not yet sorted into lanes:
// vector k holds those of lanes k, k + 4, and so on.
template <std::size_t Scale, typename Index>
HWY_INLINE Quad load_quads(const void* base, const Index* indices) {
  const auto* bytes = static_cast<const std::uint8_t*>(base);
  Quad rows;
#pragma GCC unroll 4
  for (int k = 0; k < 4; ++k) {
    rows[k] = load_parts([bytes, own = indices + k](int part) {
      return bytes + Scale * static_cast<std::uint32_t>(own[4 * part]);
    });
  }
  return rows;
}

// After `load_quads`, vector k holds each lane's k-th word. The two beat a hardware gather.
HWY_INLINE Quad transpose(const Quad& rows) {
  const IntTag words;
  const hn::Repartition<std::int64_t, IntTag> pairs;
  const auto low01 = hn::BitCast(pairs, hn::InterleaveLower(words, rows[0], rows[1]));
  const auto low23 = hn::BitCast(pairs, hn::InterleaveLower(words, rows[2], rows[3]));
  const auto high01 = hn::BitCast(pairs, hn::InterleaveUpper(words, rows[0], rows[1]));
  const auto high23 = hn::BitCast(pairs, hn::InterleaveUpper(words, rows[2], rows[3]));
  return {hn::BitCast(words, hn::InterleaveLower(pairs, low01, low23)),
          hn::BitCast(words, hn::InterleaveUpper(pairs, low01, low23)),
          hn::BitCast(words, hn::InterleaveLower(pairs, high01, high23)),
          hn::BitCast(words, hn::InterleaveUpper(pairs, high01, high23))};
}

// A 3D vector, or a colour, for each lane.
struct Vec3 {
  Float x;
  Float y;
  Float z;
};

HWY_INLINE Vec3 splat(const glm::vec3& v) { return {splat(v.x), splat(v.y), splat(v.z)}; }
HWY_INLINE Vec3 operator+(const Vec3& a, const Vec3& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Vec3 operator-(const Vec3& a, const Vec3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Vec3 operator*(const Vec3& a, const Vec3& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
HWY_INLINE Vec3 operator*(const Vec3& a, Float b) { return {a.x * b, a.y * b, a.z * b}; }
HWY_INLINE Float dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE Vec3 cross(const Vec3& a, const Vec3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
// The zero vector stays zero.
HWY_INLINE Vec3 normalize(const Vec3& v) { return v * inverse_root(dot(v, v)); }
// The same to a float's full precision, which sharp highlights and mirror images need.
HWY_INLINE Vec3 unit(const Vec3& v) { return v * (1.0F / hn::Sqrt(at_least(dot(v, v), 1.0e-36F))); }
HWY_INLINE Vec3 saturate(const Vec3& v) { return {saturate(v.x), saturate(v.y), saturate(v.z)}; }

HWY_INLINE Vec3 grey(Float value) { return {value, value, value}; }
HWY_INLINE Float greatest_of(const Vec3& v) { return greater(greater(v.x, v.y), v.z); }
HWY_INLINE Vec3 at_least(const Vec3& v, float limit) {
  return {at_least(v.x, limit), at_least(v.y, limit), at_least(v.z, limit)};
}
HWY_INLINE Vec3 mix(const Vec3& from, const Vec3& to, Float along) {
  return from + (to - from) * along;
}
// One coordinate of a matrix times (point, 1).
HWY_INLINE Float row_times(const glm::mat4& matrix, int row, const Vec3& point) {
  return point.x * matrix[0][row] + point.y * matrix[1][row] + point.z * matrix[2][row] +
         matrix[3][row];
}

// From or to three arrays in a row, at pixel `i`.
HWY_INLINE Vec3 load3(const BlockArray<float>* arrays, int i) {
  return {load(arrays[0][i]), load(arrays[1][i]), load(arrays[2][i])};
}
HWY_INLINE void store3(const Vec3& v, BlockArray<float>* arrays, int i) {
  store(v.x, arrays[0][i]);
  store(v.y, arrays[1][i]);
  store(v.z, arrays[2][i]);
}
HWY_INLINE void store3_where(Mask mask, const Vec3& v, BlockArray<float>* arrays, int i) {
  store_where(mask, v.x, arrays[0][i]);
  store_where(mask, v.y, arrays[1][i]);
  store_where(mask, v.z, arrays[2][i]);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
