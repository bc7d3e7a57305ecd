// The way into the native back end.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "frame/occluder_painter.hpp"
#include "render/renderer.hpp"
#include "render/shadow_painter.hpp"

namespace daedal {

class CpuRenderer : public Renderer, public ShadowPainter, public OccluderPainter {};

// `requested` if this machine runs it, or the best one if that is empty; else it throws.
std::string choose_simd_target(std::string_view requested);

std::unique_ptr<CpuRenderer> make_native_renderer(int threads, std::string_view simd_target);

}  // namespace daedal
