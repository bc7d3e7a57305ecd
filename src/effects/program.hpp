// An effect as the CPU runs it: operations on registers that hold one scalar for each pixel.
//
// Every operation is defined for any operands, so it may run on pixels that do not need it. A
// boolean has all its bits set or none, and serves as a mask.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "effects/interface.hpp"

namespace daedal::effects {

// `a`, `b` and `c` are an operation's operands.
enum class Op : std::uint8_t {
  constant,  // Its bits are `number`.
  uniform,   // Float `number` of the rows.
  origin,    // Coordinate `number` of the view's origin.
  input,     // See `input_number`.
  output,    // Scalar `number` of the fields becomes a.
  share,     // Shared value `number` becomes a.

  add,
  subtract,
  multiply,
  // These five do the work of two in one step, and round as those would.
  multiply_add,       // a * b + c
  add_multiply,       // (a + b) * c
  multiply_multiply,  // a * b * c
  mix,                // (b - a) * c + a
  clamp,              // minimum(maximum(a, b), c)
  divide,
  minimum,  // These two give b if either is NaN.
  maximum,
  absolute,
  floor,
  round,  // Ties go to the even number.
  fraction,
  square_root,
  sine,
  cosine,
  arc_tangent,  // Of a over b, from -pi to pi.
  exp2,
  log2,
  less,
  less_or_equal,
  equal,

  int_add,
  int_subtract,
  int_multiply,
  int_divide,  // These two give 0 for a division by 0.
  uint_divide,
  int_less,
  int_equal,
  shift_left,  // These three take the low five bits of b.
  int_shift_right,
  uint_shift_right,
  bit_and,
  bit_and_not,  // a and not b.
  bit_or,
  bit_xor,

  float_to_int,  // These two give the nearest limit for what does not fit, and 0 for NaN.
  float_to_uint,
  int_to_float,
  uint_to_float,
  float_bits,  // Every NaN gives the same.

  copy,
  select,  // b where a, and else c.
  latch,   // b where a, and else what the result's register holds.
  pick,    // Entry a of list `number` in `choices`; the last for any a outside it.

  read,     // Does entry `number` of `reads`.
  channel,  // Channel `number` of the latest read.

  // Goes on at operation `number` if no pixel has a. Until `join`, results need only be right for
  // those that do.
  branch,
  join,
  repeat,  // Goes back to operation `number` if any pixel has a.

  // These occur only while a program is being made. See lowering/graph.hpp.
  loop,
  carried,
  carry,
  sloped_like,
};
inline constexpr std::size_t op_count = static_cast<std::size_t>(Op::sloped_like) + 1;

// At most, for those from `add` to `select`.
constexpr int operand_count(Op op) {
  return (op >= Op::multiply_add && op <= Op::clamp) || op == Op::select ? 3 : 2;
}

// What differs between pixels is in a register, and what does not is a shared value.
struct Operand {
  std::uint16_t number = 0;
  bool is_shared = false;
};

struct Operation {
  Op op = Op::join;
  std::uint16_t result = 0;  // A register, which may be an operand's too.
  std::array<Operand, 3> operands{};
  std::uint32_t number = 0;
};

struct TextureRead {
  std::uint32_t texture = 0;
  // u and v; then a mip level, or else their slopes rightwards and their slopes downwards.
  std::vector<Operand> places;
  bool needs_alpha = false;
  bool repeats_places = false;  // They are those of the read before, for the same pixels.

  [[nodiscard]] bool has_level() const { return places.size() == 3; }
};

// A field's first scalar, when all are counted in a row.
constexpr std::uint32_t first_scalar(Field field) {
  return static_cast<std::uint32_t>(
      std::accumulate(field_widths.begin(), field_widths.begin() + static_cast<int>(field), 0));
}
constexpr Field field_of(std::uint32_t scalar) {
  std::size_t field = field_widths.size() - 1;
  while (first_scalar(static_cast<Field>(field)) > scalar) --field;
  return static_cast<Field>(field);
}
inline constexpr std::uint32_t field_scalars =
    std::accumulate(field_widths.begin(), field_widths.end(), 0);

// Inputs are the fields' scalars, and then how much they change to the next pixel. The position
// counts from the view's origin, and the mesh's directions may have any length.
enum class Measure : std::uint8_t { value, per_x, per_y };
constexpr std::uint32_t input_number(std::uint32_t scalar, Measure measure) {
  return static_cast<std::uint32_t>(measure) * field_scalars + scalar;
}
inline constexpr std::uint32_t input_count = 3 * field_scalars;

// The others' slopes count as 0.
inline constexpr Fields sloped_fields = bit_of(Field::position) | bit_of(Field::vertex_normal) |
                                        bit_of(Field::uv) | bit_of(Field::second_uv);

inline constexpr std::size_t max_registers = 1024;
inline constexpr std::size_t max_shared_values = 4096;

struct Program {
  std::vector<Operation> per_draw;  // It makes the shared values, and reads none.
  std::vector<Operation> per_pixel;
  std::vector<TextureRead> reads;
  std::vector<std::vector<Operand>> choices;
  std::size_t shared_count = 0;
  Fields inputs = 0;
  Fields slopes = 0;  // Those of the inputs that lead to a texture's coordinates.
};

}  // namespace daedal::effects
