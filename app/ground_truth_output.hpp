// Where depth, ids and normals go: NumPy's .npy files.
#pragma once

#include <daedal/engine.hpp>
#include <string_view>

#include "draw_options.hpp"

namespace daedal::app {

// Writes the arrays that the options name. A name with no {frame} takes only the last frame.
void write_ground_truth(const GroundTruth& truth, const DrawOptions& options, int frame,
                        std::string_view model);

}  // namespace daedal::app
