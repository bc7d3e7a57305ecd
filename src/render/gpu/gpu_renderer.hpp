// The renderer that every GPU back end shares.
#pragma once

#include <memory>

#include "render/gpu/device.hpp"
#include "render/renderer.hpp"

namespace daedal::gpu {

std::unique_ptr<Renderer> make_gpu_renderer(std::unique_ptr<Device> device);

}  // namespace daedal::gpu
