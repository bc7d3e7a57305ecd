// The operations of effects/program.hpp, and the loop that takes them in turn.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/interpreter.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include <cstring>

#include "render/cpu/elementary-inl.hpp"
#include "render/cpu/interpreter-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

using effects::Op;
using effects::Operation;
using Register = BlockArray<float>;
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

// Without a loop of their own, quick operations leave the processor's history of branches to the
// interpreter's jumps, which it can then foresee.
template <Op Which>
HWY_INLINE void fill(Scalar a, Scalar b, Scalar c, Register& out) {
#if HWY_TARGET != HWY_EMU128
#pragma GCC unroll 8
#endif
  for (int i = 0; i < block_pixels; i += lanes) {
    store(result_of<Which>(a.at(i), b.at(i), c.at(i)), out[i]);
  }
}

HWY_INLINE void copy(Scalar from, Register& to) { fill<Op::copy>(from, from, from, to); }

// Where a program's two parts get what they do not work out.
struct DrawPorts {
  std::span<const glm::vec4> rows;
  glm::vec3 origin;
  SharedValue* shared;
};
struct PixelPorts {
  const BlockShading& block;
  const EffectPorts& fields;
  TextureReader& textures;
};

class Interpreter {
 public:
  Interpreter(const ReadyProgram& ready, Coverage coverage)
      : program_(*ready.program), coverage_(coverage), active_(coverage) {
    banks_ = {{{reinterpret_cast<const float*>(&registers_), block_pixels, 1},
               {reinterpret_cast<const float*>(ready.shared), block_side, 0}}};
  }

  void run(const DrawPorts& ports) {
    for (const Operation& operation : program_.per_draw) {
      const std::uint32_t number = operation.number;
      if (operation.op == Op::constant) {
        set(std::bit_cast<float>(number), operation);
      } else if (operation.op == Op::uniform) {
        set(ports.rows[number / 4][static_cast<int>(number % 4)], operation);
      } else if (operation.op == Op::origin) {
        set(ports.origin[static_cast<int>(number)], operation);
      } else if (operation.op == Op::share) {
        std::memcpy(&ports.shared[number], operand(operation, 0).first, sizeof(SharedValue));
      } else {
        compute_from(&operation, &operation + 1);
      }
    }
  }

  void run(const PixelPorts& ports) {
    const Operation* const first = program_.per_pixel.data();
    const Operation* const end = first + program_.per_pixel.size();
    for (const Operation* next = first; (next = compute_from(next, end)) != end;) {
      const Operation& operation = *next++;
      if (operation.op == Op::input) {
        copy(ports.fields.inputs[operation.number], registers_[operation.result]);
      } else if (operation.op == Op::output) {
        copy(operand(operation, 0), *ports.fields.outputs[operation.number]);
      } else if (operation.op == Op::read) {
        read(program_.reads[operation.number], ports);
      } else if (operation.op == Op::join) {
        active_ = coverage_;
      } else if (const BlockMask pixels = pixels_with(operand(operation, 0));
                 operation.op == Op::branch && pixels != 0) {
        active_ = Coverage(pixels);
      } else if (operation.op == Op::branch || pixels != 0) {
        next = first + operation.number;
      }
    }
  }

 private:
  // Operands are found in a table, since for a choice the compiler would make branches.
  struct Bank {
    const float* first;
    std::ptrdiff_t floats_each;
    std::ptrdiff_t step;
  };

  // Goes on until an operation needs more than registers, and returns that one.
  HWY_NOINLINE const Operation* compute_from(const Operation* next, const Operation* end) {
    for (; next != end; ++next) {
      using enum Op;
      // clang-format off
      switch (next->op) {
        case add: on_all<add>(*next); break;
        case subtract: on_all<subtract>(*next); break;
        case multiply: on_all<multiply>(*next); break;
        case multiply_add: on_all<multiply_add>(*next); break;
        case divide: on_all<divide>(*next); break;
        case minimum: on_all<minimum>(*next); break;
        case maximum: on_all<maximum>(*next); break;
        case absolute: on_all<absolute>(*next); break;
        case floor: on_all<floor>(*next); break;
        case round: on_active<round>(*next); break;
        case fraction: on_all<fraction>(*next); break;
        case square_root: on_all<square_root>(*next); break;
        case sine: on_active<sine>(*next); break;
        case cosine: on_active<cosine>(*next); break;
        case arc_tangent: on_active<arc_tangent>(*next); break;
        case exp2: on_active<exp2>(*next); break;
        case log2: on_active<log2>(*next); break;
        case less: on_all<less>(*next); break;
        case less_or_equal: on_all<less_or_equal>(*next); break;
        case equal: on_all<equal>(*next); break;
        case int_add: on_all<int_add>(*next); break;
        case int_subtract: on_all<int_subtract>(*next); break;
        case int_multiply: on_all<int_multiply>(*next); break;
        case int_divide: on_active<int_divide>(*next); break;
        case uint_divide: on_active<uint_divide>(*next); break;
        case int_less: on_all<int_less>(*next); break;
        case int_equal: on_all<int_equal>(*next); break;
        case shift_left: on_active<shift_left>(*next); break;
        case int_shift_right: on_active<int_shift_right>(*next); break;
        case uint_shift_right: on_active<uint_shift_right>(*next); break;
        case bit_and: on_all<bit_and>(*next); break;
        case bit_and_not: on_all<bit_and_not>(*next); break;
        case bit_or: on_all<bit_or>(*next); break;
        case bit_xor: on_all<bit_xor>(*next); break;
        case float_to_int: on_active<float_to_int>(*next); break;
        case float_to_uint: on_active<float_to_uint>(*next); break;
        case int_to_float: on_all<int_to_float>(*next); break;
        case uint_to_float: on_active<uint_to_float>(*next); break;
        case float_bits: on_active<float_bits>(*next); break;
        case copy: on_all<copy>(*next); break;
        case select: on_all<select>(*next); break;
        case latch: latch_where(*next); break;
        case pick: pick_by_pixel(*next); break;
        case channel: take_channel(*next); break;
        default: return next;
      }
      // clang-format on
    }
    return end;
  }

  [[nodiscard]] HWY_INLINE Scalar scalar(effects::Operand operand) const {
    const Bank& bank = banks_[static_cast<std::size_t>(operand.is_shared)];
    return {bank.first + operand.number * bank.floats_each, bank.step};
  }
  [[nodiscard]] HWY_INLINE Scalar operand(const Operation& operation, int position) const {
    return scalar(operation.operands[position]);
  }

  template <Op Which>
  HWY_INLINE void on_all(const Operation& operation) {
    fill<Which>(operand(operation, 0), operand(operation, 1), operand(operation, 2),
                registers_[operation.result]);
  }

  template <Op Which>
  HWY_NOINLINE void on_active(const Operation& operation) {
    const Scalar a = operand(operation, 0);
    const Scalar b = operand(operation, 1);
    Register& out = registers_[operation.result];
    for (int i = active_.begin, end = active_.end; i < end; i += lanes) {
      store(result_of<Which>(a.at(i), b.at(i), b.at(i)), out[i]);
    }
  }

  HWY_NOINLINE void latch_where(const Operation& operation) {
    fill<Op::select>(operand(operation, 0), operand(operation, 1), scalar({operation.result}),
                     registers_[operation.result]);
  }

  void set(float value, const Operation& operation) {
    for (int i = 0; i < block_pixels; i += lanes)
      store(splat(value), registers_[operation.result][i]);
  }

  [[nodiscard]] HWY_INLINE BlockMask pixels_with(Scalar mask) const {
    BlockMask pixels = 0;
#pragma GCC unroll 8
    for (int i = 0; i < block_pixels; i += lanes)
      pixels |= mask_bits(hn::MaskFromVec(mask.at(i))) << i;
    return pixels & coverage_.mask;
  }

  HWY_NOINLINE void pick_by_pixel(const Operation& operation) {
    const std::vector<effects::Operand>& choices = program_.choices[operation.number];
    const Scalar indices = operand(operation, 0);
    const auto chosen_at = [&](int pixel) {
      const auto index = std::bit_cast<std::uint32_t>(indices.first[pixel * indices.step]);
      return scalar(choices[std::min<std::size_t>(index, choices.size() - 1)]);
    };
    Register& out = registers_[operation.result];
    // A loop's counter is the same for all.
    const int leader = std::countr_zero(active_.mask);
    const Int leaders_index = bits_of(splat(indices.first[leader * indices.step]));
    BlockMask alike = 0;
    for (int i = active_.begin; i < active_.end; i += lanes) {
      alike |= mask_bits(bits_of(indices.at(i)) == leaders_index) << i;
    }
    if ((active_.mask & ~alike) == 0) return copy(chosen_at(leader), out);
    for (int pixel = active_.begin, end = active_.end; pixel < end; ++pixel) {
      const Scalar chosen = chosen_at(pixel);
      out[pixel] = chosen.first[pixel * chosen.step];
    }
  }

  HWY_NOINLINE void read(const effects::TextureRead& read, const PixelPorts& ports) {
    const Texels& texels = texels_of(*ports.block.surface.effect->textures[read.texture]);
    const Channels channels = read.needs_alpha ? Channels::rgba : Channels::rgb;
    const int anisotropy = read.has_level() ? 1 : ports.block.view().anisotropy;
    const bool is_anisotropic = anisotropy > 1 && texels.levels.size() > 1;
    if (is_anisotropic || !read.repeats_places || planned_ == nullptr ||
        !texels.has_shape_of(*planned_)) {
      for (int k = 0; k < 2; ++k) copy(scalar(read.places[k]), uv_[k]);
      if (is_anisotropic) return read_along_footprints(read, texels, ports);
      plan(read, texels);
    }
    fetch(texels, lookup_, channels, active_, texels_);
    texel_scale_ = texel_scale(texels);
  }

  HWY_INLINE void plan(const effects::TextureRead& read, const Texels& texels) {
    planned_ = &texels;
    if (texels.levels.size() == 1) return plan_even_lookup(texels, 0, uv_.data(), active_, lookup_);
    BlockArray<std::int32_t> levels;
    if (read.has_level()) {
      const Scalar level = scalar(read.places[2]);
      const auto smallest = static_cast<float>(texels.levels.size() - 1);
      for (int i = active_.begin, end = active_.end; i < end; i += lanes) {
        store(nearest_int(within(level.at(i), 0, smallest) * float{full_weight}), levels[i]);
      }
    } else {
      const std::array slopes{scalar(read.places[2]), scalar(read.places[3]),
                              scalar(read.places[4]), scalar(read.places[5])};
      for (int i = active_.begin, end = active_.end; i < end; i += lanes) {
        const Float across = step_squared(texels, slopes[0].at(i), slopes[1].at(i));
        const Float down = step_squared(texels, slopes[2].at(i), slopes[3].at(i));
        store(mip_level(texels, greater(across, down)), levels[i]);
      }
    }
    plan_uneven_lookup(texels, levels, uv_.data(), active_, lookup_);
  }

  HWY_NOINLINE void read_along_footprints(const effects::TextureRead& read, const Texels& texels,
                                          const PixelPorts& ports) {
    UvSlopes slopes;
    for (int k = 0; k < 2; ++k) {
      copy(scalar(read.places[2 + k]), slopes.per_x[k]);
      copy(scalar(read.places[4 + k]), slopes.per_y[k]);
    }
    planned_ = nullptr;
    texel_scale_ = ports.textures.read_along_footprints(
        texels, {uv_.data(), &slopes, false}, active_, ports.block.view().anisotropy, texels_);
  }

  HWY_INLINE void take_channel(const Operation& operation) {
    const Register& channel = texels_[operation.number];
    Register& out = registers_[operation.result];
    const Float scale = splat(texel_scale_);
#pragma GCC unroll 8
    for (int i = 0; i < block_pixels; i += lanes) store(load(channel[i]) * scale, out[i]);
  }

  TexelBlock texels_;  // Of the latest read, as is the scale.
  std::array<Register, 2> uv_;
  Lookup lookup_;
  const effects::Program& program_;
  std::array<Bank, 2> banks_;        // The registers, and the shared values.
  const Texels* planned_ = nullptr;  // What `lookup_` is for.
  float texel_scale_ = 0;
  Coverage coverage_;
  Coverage active_;  // Those that take the current branch.
  // Most programs touch only the first few dozen.
  std::array<Register, effects::max_registers> registers_;
};

}  // namespace

void run_program(const ReadyProgram& ready, const BlockShading& block, const EffectPorts& ports,
                 TextureReader& textures) {
  Interpreter(ready, block.coverage).run(PixelPorts{block, ports, textures});
}

void find_shared_values(const effects::Program& program, std::span<const glm::vec4> rows,
                        const glm::vec3& origin, SharedValue* out) {
  Interpreter({&program, out}, Coverage(1)).run(DrawPorts{rows, origin, out});
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

SharedValueKernel shared_value_kernel(std::size_t simd_target) {
  constexpr std::array<SharedValueKernel, simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(find_shared_values);
  return kernels.at(simd_target);
}

}  // namespace daedal::cpu
#endif
