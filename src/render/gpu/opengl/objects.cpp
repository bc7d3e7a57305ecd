// Creating and deleting OpenGL buffers, textures and programs.
#include "render/gpu/opengl/objects.hpp"

#include <array>
#include <string>

#include "core/fail.hpp"
#include "render/gpu/texel_storage.hpp"
#include "resources/mipmaps.hpp"

namespace daedal::gpu::opengl {
namespace {

GLuint generate(void (*generator)(GLsizei, GLuint*)) {
  GLuint name = 0;
  generator(1, &name);
  return name;
}

// Asking for errors can stall a driver, so only creation does.
void check_created(std::string_view what) {
  const GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  if (error == GL_OUT_OF_MEMORY) fail(ErrorKind::limit, "OpenGL has no memory for a {}", what);
  fail(ErrorKind::unavailable, "OpenGL cannot make a {}: error {:#x}", what, error);
}

GLint wrap_mode(Wrap wrap) {
  if (wrap == Wrap::repeat) return GL_REPEAT;
  return wrap == Wrap::mirror ? GL_MIRRORED_REPEAT : GL_CLAMP_TO_EDGE;
}

void set_sampling(GLenum target, Filter filter, Wrap wrap_u, Wrap wrap_v) {
  const GLint within_level = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, within_level);
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER,
                  filter == Filter::trilinear ? GL_LINEAR_MIPMAP_LINEAR : within_level);
  glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap_mode(wrap_u));
  glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap_mode(wrap_v));
}

void upload_level(GLenum target, int level, Size size, std::span<const Pixel> texels,
                  TexelStorage storage) {
  const auto upload = [&](GLint format, GLenum type, const void* data) {
    glTexImage2D(target, level, format, size.width, size.height, 0, GL_RGBA, type, data);
  };
  if (storage == TexelStorage::decoded_words) {
    upload(GL_RGBA16, GL_UNSIGNED_SHORT, decode_texels(texels).data());
  } else {
    upload(storage == TexelStorage::bytes ? GL_RGBA8 : GL_SRGB8_ALPHA8, GL_UNSIGNED_BYTE,
           texels.data());
  }
}

GLenum canvas_target(const CanvasDesc& desc) {
  if (desc.samples > 1) return GL_TEXTURE_2D_MULTISAMPLE;
  return desc.layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
}

GLenum draw_mode(Primitive primitive) {
  if (primitive == Primitive::triangle) return GL_TRIANGLES;
  return primitive == Primitive::line ? GL_LINES : GL_POINTS;
}

[[noreturn]] void fail_with_log(GLuint name, void (*get_log)(GLuint, GLsizei, GLsizei*, GLchar*)) {
  std::array<GLchar, 2048> log{};
  get_log(name, log.size(), nullptr, log.data());
  fail(ErrorKind::unavailable, "the OpenGL driver rejects a shader: {}", log.data());
}

void add_shader(Garbage& garbage, GLuint program, GLenum stage, const std::string& source) {
  const Name shader(garbage, NameKind::shader, glCreateShader(stage));
  const GLchar* text = source.c_str();
  glShaderSource(shader.get(), 1, &text, nullptr);
  glCompileShader(shader.get());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) fail_with_log(shader.get(), glGetShaderInfoLog);
  glAttachShader(program, shader.get());
}

// GLSL 3.30 cannot say this in the source.
void assign_slots(GLuint program) {
  for (GLuint slot = 0; slot < uniform_block_names.size(); ++slot) {
    const GLuint block = glGetUniformBlockIndex(program, uniform_block_names.at(slot));
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, slot);
  }
  glUseProgram(program);
  const auto assign = [program](const std::string& name, SamplerSlot slot) {
    glUniform1i(glGetUniformLocation(program, name.c_str()), static_cast<GLint>(slot));
  };
  for (std::size_t slot = 0; slot + 1 < sampler_names.size(); ++slot) {
    assign(sampler_names.at(slot), static_cast<SamplerSlot>(slot));
  }
  for (std::size_t index = 0; index < max_material_samplers; ++index) {
    assign(fmt::format("{}[{}]", sampler_names.back(), index), material_sampler(index));
  }
}

}  // namespace

void Garbage::collect() {
  for (const auto& [kind, name] : names_) {
    switch (kind) {
      // clang-format off
      case NameKind::buffer: glDeleteBuffers(1, &name); break;
      case NameKind::texture: glDeleteTextures(1, &name); break;
      case NameKind::shader: glDeleteShader(name); break;
      case NameKind::program: glDeleteProgram(name); break;
        // clang-format on
    }
  }
  names_.clear();
}

GlBuffer::GlBuffer(Garbage& garbage, std::size_t size, const std::byte* content, GLenum usage)
    : name(garbage, NameKind::buffer, generate(glGenBuffers)),
      table(garbage, NameKind::texture, generate(glGenTextures)) {
  fill(size, content, usage);
}

void GlBuffer::fill(std::size_t size, const std::byte* content, GLenum usage) const {
  glBindBuffer(GL_ARRAY_BUFFER, name.get());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(size), content, usage);
  glBindTexture(GL_TEXTURE_BUFFER, table.get());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, name.get());
  check_created("buffer");
}

GlTexture::GlTexture(Garbage& garbage, const TextureResource& texture, bool is_software)
    : name(garbage, NameKind::texture, generate(glGenTextures)),
      target(texture.is_skybox ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D) {
  const auto level_count = static_cast<int>(texture.levels.size());
  const TexelStorage storage = choose_storage(texture, is_software);
  glBindTexture(target, name.get());
  glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, level_count - 1);
  if (texture.is_skybox) {
    set_sampling(target, Filter::bilinear, Wrap::clamp, Wrap::clamp);
    const Image& faces = texture.levels.front();
    const int side = faces.size().width;
    const std::size_t face_texels = faces.pixels().size() / cube_faces;
    for (int face = 0; face < cube_faces; ++face) {
      upload_level(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, {side, side},
                   faces.pixels().subspan(face * face_texels, face_texels), storage);
    }
  } else {
    set_sampling(target, texture.filter, texture.wrap_u, texture.wrap_v);
    for (int level = 0; level < level_count; ++level) {
      const Image& image = texture.levels[level];
      upload_level(target, level, image.size(), image.pixels(), storage);
    }
  }
  check_created("texture");
}

GlTexture::GlTexture(Garbage& garbage, Size size, std::span<const glm::u16vec4> texels)
    : name(garbage, NameKind::texture, generate(glGenTextures)), target(GL_TEXTURE_2D) {
  glBindTexture(target, name.get());
  glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
  set_sampling(target, Filter::bilinear, Wrap::clamp, Wrap::clamp);
  glTexImage2D(target, 0, GL_RGBA16, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_SHORT,
               texels.data());
  check_created("texture");
}

GlTexture::GlTexture(Garbage& garbage, const CanvasDesc& desc)
    : name(garbage, NameKind::texture, generate(glGenTextures)),
      target(canvas_target(desc)),
      canvas(desc) {
  const auto [storage, channels, type] = gl_format(desc.format);
  const auto [width, height] = desc.size;
  glBindTexture(target, name.get());
  if (desc.samples > 1) {
    glTexImage2DMultisample(target, desc.samples, storage, width, height, GL_TRUE);
  } else {
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, desc.levels - 1);
    set_sampling(target, desc.filter, desc.wrap_u, desc.wrap_v);
  }
  if (target == GL_TEXTURE_2D_ARRAY) {
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(target, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glTexImage3D(target, 0, static_cast<GLint>(storage), width, height, desc.layers, 0, channels,
                 type, nullptr);
  } else if (target == GL_TEXTURE_2D) {
    for (int level = 0; level < desc.levels; ++level) {
      const Size size = level_size(desc.size, level);
      glTexImage2D(target, level, static_cast<GLint>(storage), size.width, size.height, 0, channels,
                   type, nullptr);
    }
  }
  check_created(desc.layers > 0 ? "set of shadow maps" : "target");
}

void GlTexture::fill(const TexelRows& rows) const {
  const GlFormat format = gl_format(canvas.format);
  const auto [width, height] = level_size(canvas.size, rows.level);
  glBindTexture(target, name.get());
  glPixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(rows.stride));
  if (canvas.layers > 0) {
    glTexSubImage3D(target, rows.level, 0, 0, rows.layer, width, height, 1, format.channels,
                    format.type, rows.first);
  } else {
    glTexSubImage2D(target, rows.level, 0, 0, width, height, format.channels, format.type,
                    rows.first);
  }
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

GlFormat gl_format(Format format) {
  // In the order of `Format`. Drivers need not draw into three floats, so a vector is kept in four.
  constexpr std::array<GlFormat, 7> formats{{
      {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE},
      {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT},
      {GL_R32F, GL_RED, GL_FLOAT},
      {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
      {GL_RGBA32F, GL_RGB, GL_FLOAT},
      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
      {GL_RGBA16F, GL_RGBA, GL_FLOAT},
  }};
  return formats.at(static_cast<std::size_t>(format));
}

GlPipeline::GlPipeline(Garbage& garbage, const PipelineDesc& desc, std::string_view preamble)
    : program(garbage, NameKind::program, glCreateProgram()),
      mode(draw_mode(desc.primitive)),
      state(desc.state) {
  const std::string start(preamble);
  add_shader(garbage, program.get(), GL_VERTEX_SHADER, start + desc.vertex_source);
  add_shader(garbage, program.get(), GL_FRAGMENT_SHADER, start + desc.fragment_source);
  glLinkProgram(program.get());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.get(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) fail_with_log(program.get(), glGetProgramInfoLog);
  assign_slots(program.get());
  check_created("program");
}

}  // namespace daedal::gpu::opengl
