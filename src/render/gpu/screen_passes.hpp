// Records passes in which one triangle turns a canvas into another.
#pragma once

#include "render/gpu/recording.hpp"

namespace daedal::gpu {

// Inside a pass, fills what surfaces have left, unless the background that was cleared to will do.
void draw_sky(Recording& recording, const ViewSnapshot& view);
// With `part`, it draws only that much, from the top left.
void record_screen_pass(Recording& recording, ScreenEffect effect, const Sampled& source,
                        const Sampled& destination, std::optional<Size> part = std::nullopt);

// Copies `picture` into a canvas of this description, and makes its levels below `levels` with
// `shrink`.
const Sampled& record_mip_levels(Recording& recording, const Sampled& picture,
                                 MipCanvases& canvases, const CanvasDesc& desc, int levels,
                                 ScreenEffect shrink, std::optional<Size> part = std::nullopt);

}  // namespace daedal::gpu
