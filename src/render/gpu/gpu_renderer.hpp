// The renderer that every GPU back end shares.
#pragma once

#include <memory>

#include "render/gpu/device.hpp"
#include "render/renderer.hpp"
#include "render/shadow_painter.hpp"

namespace daedal {

class GpuRenderer : public Renderer {
 public:
  // Whether its driver draws on the CPU.
  [[nodiscard]] virtual bool is_software() const = 0;

  using Renderer::render;
  // Leaves the shadow views to `painter`, and first starts the GPU on what needs no shadows.
  virtual void render(const FrameSnapshot& frame, ShadowPainter& painter) = 0;
};

namespace gpu {

std::unique_ptr<GpuRenderer> make_gpu_renderer(std::unique_ptr<Device> device);

}  // namespace gpu
}  // namespace daedal
