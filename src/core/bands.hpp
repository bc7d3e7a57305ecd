// Spreads work on a picture's rows over threads.
#pragma once

#include <algorithm>
#include <daedal/image.hpp>

#include "core/thread_pool.hpp"

namespace daedal {

// Calls `work(top, bottom)` for bands of rows that cover the picture; `bottom` is not in the band.
template <typename Work>
void run_in_bands(ThreadPool& threads, Size size, const Work& work) {
  // Fewer would take less time than handing them to another thread.
  constexpr int pixels_per_band = 8192;
  const int rows = std::max(pixels_per_band / size.width, 1);
  threads.run((size.height + rows - 1) / rows, [&](std::uint32_t band) {
    const int top = static_cast<int>(band) * rows;
    work(top, std::min(top + rows, size.height));
  });
}

}  // namespace daedal
