// OpenGL's forms of the device's objects. Making one needs a current context; destroying does not.
#pragma once

#include <epoxy/gl.h>

#include <string_view>
#include <vector>

#include "render/gpu/device.hpp"

namespace daedal::gpu::opengl {

enum class NameKind { buffer, texture, shader, program };

// Names that wait to be deleted until their context is next current.
class Garbage {
 public:
  void add(NameKind kind, GLuint name) { names_.push_back({kind, name}); }
  void collect();

 private:
  struct Entry {
    NameKind kind;
    GLuint name;
  };
  std::vector<Entry> names_;
};

// Owns one OpenGL name.
class Name {
 public:
  Name(Garbage& garbage, NameKind kind, GLuint name)
      : garbage_(garbage), kind_(kind), name_(name) {}
  Name(const Name&) = delete;
  Name& operator=(const Name&) = delete;
  ~Name() { garbage_.add(kind_, name_); }

  [[nodiscard]] GLuint get() const { return name_; }

 private:
  Garbage& garbage_;
  NameKind kind_;
  GLuint name_;
};

struct GlBuffer final : Buffer {
  // `content` may be null.
  GlBuffer(Garbage& garbage, std::size_t size, const std::byte* content, GLenum usage);
  void fill(std::size_t size, const std::byte* content, GLenum usage) const;

  Name name;
  Name table;  // The buffer as a texture.
};

struct GlTexture final : Sampled {
  GlTexture(Garbage& garbage, const TextureResource& texture, bool is_software);
  GlTexture(Garbage& garbage, Size size, std::span<const glm::u16vec4> texels);
  GlTexture(Garbage& garbage, const CanvasDesc& desc);
  void fill(const TexelRows& rows) const;

  Name name;
  GLenum target;
  CanvasDesc canvas{};
};

// OpenGL's words for a `Format`: how it is kept, and how it is read.
struct GlFormat {
  GLenum storage;
  GLenum channels;
  GLenum type;
};
GlFormat gl_format(Format format);

struct GlPipeline final : Pipeline {
  // `preamble` goes before each shader's source.
  GlPipeline(Garbage& garbage, const PipelineDesc& desc, std::string_view preamble);

  Name program;
  GLenum mode;
  FixedState state;
};

}  // namespace daedal::gpu::opengl
