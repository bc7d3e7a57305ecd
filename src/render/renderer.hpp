// The seam behind which every back end stands.
#pragma once

#include <string>

#include "frame/draw_order.hpp"
#include "frame/snapshot.hpp"
#include "platform/window_surface.hpp"
#include "render/batch_source.hpp"
#include "render/device_lost.hpp"

namespace daedal {

// The engine drops every resource's device copies before it destroys a renderer. A call that
// finds its device gone throws `DeviceLost`.
class Renderer {
 public:
  Renderer() = default;
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  virtual ~Renderer() = default;

  [[nodiscard]] virtual std::string device_name() const = 0;
  [[nodiscard]] virtual DrawOrder draw_order() const = 0;

  // Make a new resource's device copy now, so that no frame has to. Drawing does it otherwise.
  // Here as in a frame, a mesh has at least one part.
  virtual void prepare(const MeshResource& mesh) = 0;
  virtual void prepare(const TextureResource& texture) = 0;
  // The same for many, which a back end may spread over threads. None is listed twice.
  virtual void prepare_all(std::span<const MeshResource* const> meshes,
                           std::span<const TextureResource* const> textures) {
    for (const MeshResource* mesh : meshes) prepare(*mesh);
    for (const TextureResource* texture : textures) prepare(*texture);
  }

  // Fills each view's target, and then the frame's textures. One that leaves a target's pixels on a
  // device clears `image_is_current` or `truth_is_current`.
  virtual void render(const FrameSnapshot& frame) = 0;
  // Fills the batch's arrays with the views that it can draw together, and puts off the others.
  virtual void render_batch(BatchSource& batch) {
    for (std::size_t number = 0; number < batch.view_count(); ++number) batch.put_off(number);
  }
  // Brings the latest frame into whichever of `target.image` and `target.truth` is not current.
  virtual void read(TargetResource& target) = 0;
  // Brings the latest picture into a texture whose levels are not current.
  virtual void read(TextureResource& texture) = 0;
  // Shows a target in the window, scaled to fit.
  virtual void present(TargetResource& target, WindowSurface& window) = 0;
};

}  // namespace daedal
