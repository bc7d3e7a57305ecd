// Attaching, clearing, copying and reading canvases.
#include "render/gpu/opengl/framebuffers.hpp"

#include <array>

#include "render/gpu/opengl/objects.hpp"

namespace daedal::gpu::opengl {
namespace {

const CanvasDesc& desc_of(const Sampled& canvas) {
  return static_cast<const GlTexture&>(canvas).canvas;
}

// A null canvas detaches.
void attach(GLenum framebuffer, GLenum attachment, const Sampled* canvas, int level = 0,
            int layer = 0) {
  const auto* texture = static_cast<const GlTexture*>(canvas);
  if (texture == nullptr) {
    glFramebufferTexture2D(framebuffer, attachment, GL_TEXTURE_2D, 0, 0);
  } else if (texture->canvas.layers > 0) {
    glFramebufferTextureLayer(framebuffer, attachment, texture->name.get(), level, layer);
  } else {
    glFramebufferTexture2D(framebuffer, attachment, texture->target, texture->name.get(), level);
  }
}

void clear_attachments(const PassDesc& pass) {
  constexpr std::array<GLuint, 4> no_id{};
  constexpr std::array<float, 4> no_light{};
  constexpr float farthest = 0;
  if (pass.clears_depth) glClearBufferfv(GL_DEPTH, 0, &farthest);
  if (!pass.clear_color) return;
  for (GLint index = 0; index < std::ssize(pass.colors); ++index) {
    const Sampled* canvas = pass.colors.at(index);
    if (canvas == nullptr) continue;
    if (desc_of(*canvas).format == Format::id) {
      glClearBufferuiv(GL_COLOR, index, no_id.data());
    } else if (desc_of(*canvas).format == Format::light) {
      glClearBufferfv(GL_COLOR, index, no_light.data());
    } else {
      glClearBufferfv(GL_COLOR, index, &pass.clear_color->r);
    }
  }
}

// The bytes go as they are.
void blit(const Sampled& source, bool flips) {
  const auto [width, height] = desc_of(source).size;
  attach(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, &source);
  glDisable(GL_FRAMEBUFFER_SRGB);
  glBlitFramebuffer(0, 0, width, height, 0, flips ? height : 0, width, flips ? 0 : height,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glEnable(GL_FRAMEBUFFER_SRGB);
}

}  // namespace

void Framebuffers::create() {
  glGenFramebuffers(1, &drawing_);
  glGenFramebuffers(1, &reading_);
  bind();
}

void Framebuffers::bind() const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawing_);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, reading_);
}

void Framebuffers::begin(const PassDesc& pass) const {
  bind();
  Size size = pass.depth != nullptr ? desc_of(*pass.depth).size : Size{};
  attach(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, pass.depth, 0, pass.depth_layer);
  std::array<GLenum, std::tuple_size_v<decltype(pass.colors)>> outputs{};
  for (GLenum index = 0; index < outputs.size(); ++index) {
    const Sampled* canvas = pass.colors.at(index);
    attach(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + index, canvas);
    if (canvas == nullptr) continue;
    outputs.at(index) = GL_COLOR_ATTACHMENT0 + index;
    size = desc_of(*canvas).size;
  }
  glDrawBuffers(outputs.size(), outputs.data());
  glViewport(0, 0, size.width, size.height);
  clear_attachments(pass);
}

void Framebuffers::copy(const Sampled& source, const Sampled& destination, int level) const {
  begin({.colors = {&source}});
  attach(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, &destination, level);
  blit(source, false);
}

void Framebuffers::stretch(const Sampled& source, const Sampled& destination,
                           const Area& area) const {
  const auto [width, height] = desc_of(source).size;
  begin({.colors = {&destination}});
  attach(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, &source);
  // Drivers differ in which of decoding and encoding a blit does, unless it does neither.
  glDisable(GL_FRAMEBUFFER_SRGB);
  glBlitFramebuffer(0, 0, width, height, area.left, area.top, area.left + area.size.width,
                    area.top + area.size.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glEnable(GL_FRAMEBUFFER_SRGB);
}

void Framebuffers::copy_to_window(const Sampled& source) const {
  bind();
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  blit(source, true);  // A window has row 0 at the bottom.
  bind();
}

void Framebuffers::read(const Sampled& source, std::span<std::byte> pixels) const {
  const CanvasDesc& desc = desc_of(source);
  const GlFormat format = gl_format(desc.format);
  bind();
  attach(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, &source);
  glReadPixels(0, 0, desc.size.width, desc.size.height, format.channels, format.type,
               pixels.data());
}

}  // namespace daedal::gpu::opengl
