// The ray tracer's work on one block, as built for each instruction set.
#pragma once

#include <cstddef>

#include "render/cpu/trace/traced_view.hpp"

namespace daedal::cpu {

// Some of the endless sequence of a picture's samples.
struct SampleRun {
  int first = 0;
  int count = 1;
};

struct TracedBlock {
  ColorBlock colors;  // The mean of the samples.
  // Of the first, in metres along the view axis; infinite for the sky. With post effects, the
  // least.
  BlockArray<float> depths;
  VectorBlock excess;  // The mean, only with post effects.
};

// Each `corner` is a block's top left pixel.
struct TraceKernels {
  void (*trace_picture)(const TracedView& traced, glm::ivec2 corner, SampleRun samples,
                        TracedBlock& out);
  // Writes into the view's target.
  void (*trace_truth)(const TracedView& traced, glm::ivec2 corner);
  void (*write_picture)(const ViewSnapshot& view, glm::ivec2 corner, const ColorBlock& colors);
};

TraceKernels trace_kernels(std::size_t simd_target);

}  // namespace daedal::cpu
