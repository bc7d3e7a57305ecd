// Finds the pixels of a traced view's lines and points.
#pragma once

#include "render/cpu/trace/traced_view.hpp"

namespace daedal::cpu {

// The nearest at each pixel; empty if the view has none.
std::span<const PlottedPixel> plot_lines(const TracedView& traced, Arena& arena);

}  // namespace daedal::cpu
