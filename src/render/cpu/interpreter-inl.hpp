// Runs an effect's program on a block, each operation over all its pixels before the next.
#if defined(DAEDAL_INTERPRETER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_INTERPRETER_INL
#undef DAEDAL_INTERPRETER_INL
#else
#define DAEDAL_INTERPRETER_INL
#endif

#include "render/cpu/draw_effect.hpp"
#include "render/cpu/texture_reader-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// A number for each pixel of a block: an array of them, or one vector that serves for all.
struct Scalar {
  [[nodiscard]] HWY_INLINE Float at(int pixel) const { return load(first[pixel * step]); }

  const float* first;
  std::ptrdiff_t step;  // 1 or 0.
};

// Only what the program uses need be set. A field's input and output may be one array.
struct EffectPorts {
  std::array<Scalar, effects::input_count> inputs;
  std::array<BlockArray<float>*, effects::field_scalars> outputs;
};

// The outputs of pixels that are not covered are spoilt.
void run_program(const ReadyProgram& ready, const BlockShading& block, const EffectPorts& ports,
                 TextureReader& textures);

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
