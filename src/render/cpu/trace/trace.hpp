// The way into the ray tracing back end.
#pragma once

#include <memory>
#include <string_view>

#include "render/renderer.hpp"

namespace daedal {

// Throws in a build without Embree.
std::unique_ptr<Renderer> make_trace_renderer(int threads, std::string_view simd_target);

}  // namespace daedal
