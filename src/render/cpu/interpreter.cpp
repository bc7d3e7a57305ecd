// Takes the operations of an effect's program in turn, each over a block's pixels.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/interpreter.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include <cstring>

#include "render/cpu/interpreter-inl.hpp"
#include "render/cpu/operations-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

using effects::Operation;
using Register = BlockArray<float>;

// Most operations are so quick that finding their operands would take as long. So each has a
// routine for every *sharing*: a bit for each operand, set if that is a shared value.
constexpr unsigned sharings = 8;

HWY_INLINE unsigned sharing_of(const Operation& operation) {
  const auto& [a, b, c] = operation.operands;
  return unsigned{a.is_shared} + 2 * unsigned{b.is_shared} + 4 * unsigned{c.is_shared};
}

// These two stand in for a `Scalar` of which the step is known.
struct InRegister {
  [[nodiscard]] HWY_INLINE Float at(int pixel) const { return load((*values)[pixel]); }
  const Register* values;
};
struct SameForAll {
  [[nodiscard]] HWY_INLINE Float at(int /*pixel*/) const { return value; }
  Float value;
};

// Without a loop of their own, quick operations leave the processor's history of branches to the
// interpreter's jumps, which it can then foresee.
template <Op Which>
HWY_INLINE void fill(const auto a, const auto b, const auto c, Register& out) {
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
      : program_(*ready.program), shared_(ready.shared), coverage_(coverage), active_(coverage) {}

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
        active_ = coverage_of(pixels);
      } else if (operation.op == Op::branch || pixels != 0) {
        next = first + operation.number;
      }
    }
  }

 private:
  using Routine = void (*)(Interpreter&, const Operation&);

  // Null for an operation that needs more than registers.
  template <Op Which, unsigned Sharing>
  static constexpr Routine routine_for() {
    if constexpr (Which == Op::latch) {
      return latch_where;
    } else if constexpr (Which == Op::pick) {
      return pick_by_pixel;
    } else if constexpr (Which == Op::channel) {
      return take_channel;
    } else if constexpr (Which < Op::add || Which > Op::select) {
      return nullptr;
    } else if constexpr (is_slow(Which)) {
      return on_active<Which>;
    } else {
      return on_all<Which, Sharing % (1U << operand_count(Which))>;
    }
  }

  // Goes on until an operation needs more than registers, and returns that one.
  HWY_NOINLINE const Operation* compute_from(const Operation* next, const Operation* end) {
    static constexpr auto routines = []<std::size_t... Keys>(std::index_sequence<Keys...>) {
      return std::array<Routine, sizeof...(Keys)>{
          routine_for<static_cast<Op>(Keys / sharings), Keys % sharings>()...};
    }
    (std::make_index_sequence<effects::op_count * sharings>());
    for (; next != end; ++next) {
      const Routine routine =
          routines[static_cast<unsigned>(next->op) * sharings + sharing_of(*next)];
      if (routine == nullptr) break;
      routine(*this, *next);
    }
    return next;
  }

  [[nodiscard]] HWY_INLINE Scalar scalar(effects::Operand operand) const {
    return operand.is_shared ? Scalar{shared_[operand.number].data(), 0}
                             : Scalar{registers_[operand.number].data(), 1};
  }
  [[nodiscard]] HWY_INLINE Scalar operand(const Operation& operation, int position) const {
    return scalar(operation.operands[position]);
  }

  template <unsigned Sharing, int Position>
  [[nodiscard]] HWY_INLINE auto known_operand(const Operation& operation) const {
    const std::size_t number = operation.operands[Position].number;
    if constexpr ((Sharing >> Position & 1U) != 0) {
      return SameForAll{load(shared_[number][0])};
    } else {
      return InRegister{&registers_[number]};
    }
  }

  template <Op Which, unsigned Sharing>
  static void on_all(Interpreter& self, const Operation& operation) {
    fill<Which>(self.known_operand<Sharing, 0>(operation),
                self.known_operand<Sharing, 1>(operation),
                self.known_operand<Sharing, 2>(operation), self.registers_[operation.result]);
  }

  template <Op Which>
  static void on_active(Interpreter& self, const Operation& operation) {
    const Scalar a = self.operand(operation, 0);
    const Scalar b = self.operand(operation, 1);
    Register& out = self.registers_[operation.result];
    for (int i = self.active_.begin, end = self.active_.end; i < end; i += lanes) {
      store(result_of<Which>(a.at(i), b.at(i), b.at(i)), out[i]);
    }
  }

  static void latch_where(Interpreter& self, const Operation& operation) {
    Register& out = self.registers_[operation.result];
    fill<Op::select>(self.operand(operation, 0), self.operand(operation, 1), InRegister{&out}, out);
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

  static void pick_by_pixel(Interpreter& self, const Operation& operation) {
    const std::vector<effects::Operand>& choices = self.program_.choices[operation.number];
    const Coverage active = self.active_;
    const Scalar indices = self.operand(operation, 0);
    const auto chosen_at = [&](int pixel) {
      const auto index = std::bit_cast<std::uint32_t>(indices.first[pixel * indices.step]);
      return self.scalar(choices[std::min<std::size_t>(index, choices.size() - 1)]);
    };
    Register& out = self.registers_[operation.result];
    // A loop's counter is the same for all.
    const int leader = std::countr_zero(active.mask);
    const Int leaders_index = bits_of(splat(indices.first[leader * indices.step]));
    BlockMask alike = 0;
    for (int i = active.begin; i < active.end; i += lanes) {
      alike |= mask_bits(bits_of(indices.at(i)) == leaders_index) << i;
    }
    if ((active.mask & ~alike) == 0) return copy(chosen_at(leader), out);
    for (int pixel = active.begin, end = active.end; pixel < end; ++pixel) {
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

  static void take_channel(Interpreter& self, const Operation& operation) {
    const InRegister channel{&self.texels_[operation.number]};
    fill<Op::multiply>(channel, SameForAll{splat(self.texel_scale_)}, channel,
                       self.registers_[operation.result]);
  }

  TexelBlock texels_;  // Of the latest read, as is the scale.
  std::array<Register, 2> uv_;
  Lookup lookup_;
  const effects::Program& program_;
  const SharedValue* shared_;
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
  Interpreter({&program, out}, coverage_of(1)).run(DrawPorts{rows, origin, out});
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
