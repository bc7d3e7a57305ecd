// Drawing into canvases and reading them, through two framebuffers whose attachments change.
#pragma once

#include <epoxy/gl.h>

#include "render/gpu/device.hpp"

namespace daedal::gpu::opengl {

// Both stay bound, so that deleting a canvas detaches it. They go with their context.
class Framebuffers {
 public:
  void create();

  // Writes to colour and depth must be on.
  void begin(const PassDesc& pass) const;
  void copy(const Sampled& source, const Sampled& destination, int level) const;
  void stretch(const Sampled& source, const Sampled& destination, const Area& area) const;
  void copy_to_window(const Sampled& source) const;
  void read(const Sampled& source, std::span<std::byte> pixels) const;

 private:
  void bind() const;

  GLuint drawing_ = 0;
  GLuint reading_ = 0;
};

}  // namespace daedal::gpu::opengl
