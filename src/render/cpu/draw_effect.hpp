// A user's effect, made ready for one draw.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/arena.hpp"
#include "frame/snapshot.hpp"
#include "render/cpu/block.hpp"

namespace daedal::cpu {

// One number as a vector's worth, so that it can be read as a register is.
struct alignas(64) SharedValue : std::array<float, max_lanes> {};

struct ReadyProgram {
  const effects::Program* program = nullptr;
  const SharedValue* shared = nullptr;
};

struct DrawEffect {
  [[nodiscard]] bool reads(effects::Field field) const { return (inputs & bit_of(field)) != 0; }
  [[nodiscard]] bool reads_slopes(effects::Field field) const {
    return (slopes & bit_of(field)) != 0;
  }

  ReadyProgram surface;
  ReadyProgram alpha;  // Only for a cut-out.
  // What those two read and the mesh has. If it has no second uvs, the first are read.
  effects::Fields inputs = 0;
  effects::Fields slopes = 0;
};

// Runs the part of a program that is the same for all pixels.
using SharedValueKernel = void (*)(const effects::Program& program, std::span<const glm::vec4> rows,
                                   const glm::vec3& origin, SharedValue* out);
SharedValueKernel shared_value_kernel(std::size_t simd_target);

// For the draws of one view. What it returns lives in the arena.
class EffectPreparer {
 public:
  EffectPreparer(SharedValueKernel kernel, const glm::vec3& origin, Arena& arena)
      : kernel_(kernel), origin_(origin), arena_(arena) {}

  // Null if the draw has no effect.
  const DrawEffect* prepare(const Draw& draw) {
    return draw.surface->effect == nullptr ? nullptr : &arena_.copy(make(draw));
  }

 private:
  DrawEffect make(const Draw& draw);
  ReadyProgram ready(const effects::Shader& shader, const BoundEffect& effect);

  SharedValueKernel kernel_;
  glm::vec3 origin_;
  Arena& arena_;
  // Draws of one surface tend to follow each other.
  const Surface* latest_surface_ = nullptr;
  DrawEffect latest_;
};

}  // namespace daedal::cpu
