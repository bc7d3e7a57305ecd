// The way into the hybrid back end, in which the CPU draws some passes for a GPU.
#pragma once

#include <daedal/engine.hpp>
#include <memory>

#include "render/cpu/native.hpp"
#include "render/gpu/gpu_renderer.hpp"

namespace daedal {

// `vulkan` or else `opengl`, but one that has a GPU before one that has a software driver. Throws
// `ErrorKind::unavailable` with both reasons if neither starts.
Backend choose_hybrid_api();

// Joins two renderers. `api` only goes into the device's name.
std::unique_ptr<Renderer> make_hybrid_renderer(Backend api, std::unique_ptr<CpuRenderer> cpu,
                                               std::unique_ptr<GpuRenderer> gpu);

}  // namespace daedal
