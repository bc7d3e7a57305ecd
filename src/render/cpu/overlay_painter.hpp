// Draws an overlay into a finished picture. shaders/overlay_fragment.glsl is its twin.
#pragma once

#include "core/thread_pool.hpp"
#include "frame/snapshot.hpp"

namespace daedal::cpu {

// Does nothing for a view without one.
void paint_overlay(const ViewSnapshot& view, ThreadPool& threads);

}  // namespace daedal::cpu
