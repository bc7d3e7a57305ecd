// The device interface on OpenGL 3.3 core.
#include "render/gpu/opengl/opengl.hpp"

#include <array>
#include <cstring>
#include <utility>

#include "core/fail.hpp"
#include "render/gpu/gpu_renderer.hpp"
#include "render/gpu/opengl/context.hpp"
#include "render/gpu/opengl/driver.hpp"
#include "render/gpu/opengl/framebuffers.hpp"
#include "render/gpu/opengl/objects.hpp"

namespace daedal::gpu::opengl {
namespace {

constexpr std::string_view preamble_with_clip_control =
    "#version 330 core\n"
    "#define DEVICE_ZERO 0\n"
    "vec4 device_position(vec4 clip) { return clip; }\n";
// OpenGL's own depth range is -w to w. Going through it costs a float's precision in the distance.
constexpr std::string_view preamble_without_clip_control =
    "#version 330 core\n"
    "#define DEVICE_ZERO 0\n"
    "vec4 device_position(vec4 clip) { return vec4(clip.xy, 2.0 * clip.z - clip.w, clip.w); }\n";

void set_enabled(GLenum capability, bool enabled) {
  if (enabled) {
    glEnable(capability);
  } else {
    glDisable(capability);
  }
}

void set_writes(bool color, bool depth) {
  glColorMask(color, color, color, color);
  glDepthMask(depth);
}

void set_blend(Blend blend) {
  set_enabled(GL_BLEND, blend != Blend::none);
  if (blend == Blend::multiply) {
    glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  } else {
    glBlendFunc(GL_ONE, blend == Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  }
}

void set_state(const FixedState& state) {
  // In the order of `DepthCompare`. The nearer depth is the greater.
  constexpr std::array<GLenum, 5> comparisons{GL_GREATER, GL_GEQUAL, GL_LESS, GL_LEQUAL, GL_ALWAYS};
  set_enabled(GL_CULL_FACE, state.cull != Cull::none);
  glCullFace(state.cull == Cull::front ? GL_FRONT : GL_BACK);
  glDepthFunc(comparisons.at(static_cast<std::size_t>(state.depth_compare)));
  set_enabled(GL_POLYGON_OFFSET_FILL, state.is_occluder);
  set_writes(!state.is_occluder, state.writes_depth);
  set_blend(state.blend);
}

// OpenGL takes offsets into buffers in the guise of pointers.
const void* as_pointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

GLuint name_of(const Buffer& buffer) { return static_cast<const GlBuffer&>(buffer).name.get(); }

// The context is the device's alone, and goes right after it with whatever is left in it.
class GlDevice final : public Device {
 public:
  explicit GlDevice(std::unique_ptr<Context> context) : context_(std::move(context)) {
    fences_.reserve(usual_most_in_flight);
    const DeviceScope scope(*this);
    info_ = query_info();
    reset_status_ = find_reset_query();
    if (epoxy_has_gl_extension("GL_ARB_clip_control")) {
      glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
      preamble_ = preamble_with_clip_control;
    }
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glDisable(GL_DITHER);
    glPolygonOffset(-occluder_offset_pixels, -occluder_offset_steps);
    framebuffers_.create();
  }

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  void acquire() override {
    context_->make_current();
    try {
      check_not_lost();
    } catch (const DeviceLost&) {
      release();
      throw;
    }
    garbage_.collect();
  }

  void release() noexcept override { context_->release(); }

  std::unique_ptr<Buffer> create_static_buffer(std::span<const std::byte> bytes) override {
    return create<GlBuffer>(bytes.size(), bytes.data(), GL_STATIC_DRAW);
  }

  void replace(Buffer& buffer, std::span<const std::byte> bytes) override {
    blaming_loss(
        [&] { static_cast<GlBuffer&>(buffer).fill(bytes.size(), bytes.data(), GL_STATIC_DRAW); });
  }

  std::unique_ptr<Buffer> create_stream_buffer(std::size_t size) override {
    return create<GlBuffer>(size, nullptr, GL_STREAM_DRAW);
  }

  std::unique_ptr<Sampled> create_texture(const TextureResource& texture) override {
    return create<GlTexture>(texture, info_.is_software);
  }

  std::unique_ptr<Sampled> create_texture(Size size,
                                          std::span<const glm::u16vec4> texels) override {
    return create<GlTexture>(size, texels);
  }

  std::unique_ptr<Sampled> create_canvas(const CanvasDesc& desc) override {
    return create<GlTexture>(desc);
  }

  std::unique_ptr<Pipeline> create_pipeline(const PipelineDesc& desc) override {
    return create<GlPipeline>(desc, preamble_);
  }

  void write(Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) override {
    glBindBuffer(GL_ARRAY_BUFFER, name_of(buffer));
    void* mapped = glMapBufferRange(
        GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
        GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (mapped == nullptr) {
      check_not_lost();
      fail(ErrorKind::unavailable, "OpenGL cannot map a buffer: error {:#x}", glGetError());
    }
    std::memcpy(mapped, bytes.data(), bytes.size());
    glUnmapBuffer(GL_ARRAY_BUFFER);
  }

  void fill(Sampled& canvas, const TexelRows& rows) override {
    static_cast<GlTexture&>(canvas).fill(rows);
  }

  void copy(const Sampled& source, const Sampled& destination, int level) override {
    framebuffers_.copy(source, destination, level);
  }

  void stretch(const Sampled& source, const Sampled& destination, const Area& area) override {
    framebuffers_.stretch(source, destination, area);
  }

  void begin_pass(const PassDesc& pass) override {
    set_writes(true, true);
    framebuffers_.begin(pass);
  }

  void end_pass() override { glDisable(GL_SCISSOR_TEST); }

  void set_area(const Area& area, const std::optional<glm::vec4>& clear_color) override {
    glViewport(area.left, area.top, area.size.width, area.size.height);
    glScissor(area.left, area.top, area.size.width, area.size.height);
    glEnable(GL_SCISSOR_TEST);
    if (!clear_color) return;
    set_writes(true, true);
    glClearBufferfv(GL_COLOR, 0, &clear_color->r);
  }

  void bind_pipeline(const Pipeline& pipeline) override {
    const auto& bound = static_cast<const GlPipeline&>(pipeline);
    glUseProgram(bound.program.get());
    set_state(bound.state);
    mode_ = bound.mode;
  }

  void bind_geometry(const Buffer& buffer, std::size_t offset,
                     const GeometryLayout& layout) override {
    glBindBuffer(GL_ARRAY_BUFFER, name_of(buffer));
    const bool is_apart = layout.index_buffer != nullptr;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name_of(is_apart ? *layout.index_buffer : buffer));
    for (GLuint location = 0; location < attribute_widths.size(); ++location) {
      if (const std::optional<std::size_t> start = layout.attributes.at(location)) {
        glVertexAttribPointer(location, attribute_widths.at(location), GL_FLOAT, GL_FALSE, 0,
                              as_pointer(offset + *start));
        glEnableVertexAttribArray(location);
      } else {
        glDisableVertexAttribArray(location);
      }
    }
    index_offset_ = is_apart ? 0 : offset + layout.indices;
    index_size_ = layout.index_size;
  }

  void bind_uniforms(UniformSlot slot, const Buffer& buffer, ByteRange range) override {
    glBindBufferRange(GL_UNIFORM_BUFFER, static_cast<GLuint>(slot), name_of(buffer),
                      static_cast<GLintptr>(range.offset), static_cast<GLsizeiptr>(range.size));
  }

  void bind_texture(SamplerSlot slot, const Sampled& texture) override {
    const auto& sampled = static_cast<const GlTexture&>(texture);
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(slot));
    glBindTexture(sampled.target, sampled.name.get());
  }

  void bind_table(SamplerSlot slot, const Buffer& buffer) override {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(slot));
    glBindTexture(GL_TEXTURE_BUFFER, static_cast<const GlBuffer&>(buffer).table.get());
  }

  void draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored,
                    std::uint32_t instances) override {
    // OpenGL judges winding with row 0 at the bottom, and so sees the picture upside down.
    glFrontFace(mirrored ? GL_CCW : GL_CW);
    glDrawElementsInstanced(mode_, static_cast<GLsizei>(count),
                            index_size_ == sizeof(GLushort) ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                            as_pointer(index_offset_ + first_index * index_size_),
                            static_cast<GLsizei>(instances));
  }

  void draw_generated(std::uint32_t vertex_count) override {
    for (GLuint location = 0; location < attribute_widths.size(); ++location) {
      glDisableVertexAttribArray(location);
    }
    glDrawArrays(mode_, 0, static_cast<GLsizei>(vertex_count));
  }

  std::uint64_t submit() override {
    fences_.push_back(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
    check_not_lost();
    return finished_ + fences_.size();
  }

  std::uint64_t finished_submission() override {
    while (!fences_.empty() && glClientWaitSync(fences_.front(), 0, 0) != GL_TIMEOUT_EXPIRED) {
      glDeleteSync(fences_.front());
      fences_.erase(fences_.begin());
      ++finished_;
    }
    return finished_;
  }

  void read(const Sampled& canvas, std::span<std::byte> pixels) override {
    framebuffers_.read(canvas, pixels);
    check_not_lost();
  }

  void present(const Sampled& canvas) override {
    framebuffers_.copy_to_window(canvas);
    context_->swap_buffers();
    check_not_lost();
  }

 private:
  // A lost context does nothing, and says so only when asked, and perhaps only once.
  void check_not_lost() {
    if (!is_lost_ && reset_status_ != nullptr && reset_status_() != GL_NO_ERROR) {
      is_lost_ = true;
      wait_for_end_of_reset(reset_status_);
    }
    if (is_lost_) throw DeviceLost("the OpenGL context is lost: the GPU was reset");
  }

  template <typename Work>
  void blaming_loss(const Work& work) {
    try {
      work();
    } catch (const Error&) {
      check_not_lost();
      throw;
    }
  }

  template <typename Object, typename... Arguments>
  std::unique_ptr<Object> create(const Arguments&... arguments) {
    std::unique_ptr<Object> object;
    blaming_loss([&] { object = std::make_unique<Object>(garbage_, arguments...); });
    return object;
  }

  std::unique_ptr<Context> context_;
  Garbage garbage_;
  Framebuffers framebuffers_;
  DeviceInfo info_;
  ResetQuery reset_status_ = nullptr;
  bool is_lost_ = false;
  std::string_view preamble_ = preamble_without_clip_control;

  std::uint64_t finished_ = 0;
  std::vector<GLsync> fences_;  // Of the submissions after that one, in order.

  // What the bound pipeline and geometry mean for a draw call.
  GLenum mode_ = GL_TRIANGLES;
  std::size_t index_offset_ = 0;
  std::size_t index_size_ = 0;
};

}  // namespace

std::unique_ptr<Device> make_device(WindowSurface* window) {
  return std::make_unique<GlDevice>(make_context(window));
}

}  // namespace daedal::gpu::opengl

namespace daedal {

std::unique_ptr<GpuRenderer> make_opengl_renderer(WindowSurface* window, bool hardware_only) {
  auto device = gpu::opengl::make_device(window);
  if (hardware_only && device->info().is_software) {
    fail(ErrorKind::unavailable, "OpenGL has no GPU here: {} draws on the CPU",
         device->info().name);
  }
  return gpu::make_gpu_renderer(std::move(device));
}

}  // namespace daedal
