// A device that passes each call on to a real one, until it is lost.
#include "render/gpu/faults.hpp"

#include "engine/engine_state.hpp"
#include "render/gpu/gpu_renderer.hpp"
#include "render/gpu/opengl/opengl.hpp"
#include "render/gpu/vulkan/vulkan.hpp"

namespace daedal::gpu {
namespace {

class FailingDevice final : public Device {
 public:
  FailingDevice(std::unique_ptr<Device> real, test::Faults& faults)
      : real_(std::move(real)), faults_(faults) {}

  [[nodiscard]] const DeviceInfo& info() const override { return real_->info(); }
  void acquire() override { at("acquire").acquire(); }
  void release() noexcept override { real_->release(); }

  std::unique_ptr<Buffer> create_static_buffer(std::span<const std::byte> bytes) override {
    return at("create_static_buffer").create_static_buffer(bytes);
  }
  void replace(Buffer& buffer, std::span<const std::byte> bytes) override {
    at("replace").replace(buffer, bytes);
  }
  std::unique_ptr<Buffer> create_stream_buffer(std::size_t size) override {
    return at("create_stream_buffer").create_stream_buffer(size);
  }
  std::unique_ptr<Sampled> create_texture(const TextureResource& texture) override {
    return at("create_texture").create_texture(texture);
  }
  std::unique_ptr<Sampled> create_texture(Size size,
                                          std::span<const glm::u16vec4> texels) override {
    return at("create_texture of numbers").create_texture(size, texels);
  }
  std::unique_ptr<Sampled> create_canvas(const CanvasDesc& desc) override {
    return at("create_canvas").create_canvas(desc);
  }
  std::unique_ptr<Pipeline> create_pipeline(const PipelineDesc& desc) override {
    return at("create_pipeline").create_pipeline(desc);
  }
  void write(Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) override {
    at("write").write(buffer, offset, bytes);
  }
  void fill(Sampled& canvas, const TexelRows& rows) override { at("fill").fill(canvas, rows); }
  void copy(const Sampled& source, const Sampled& destination, int level) override {
    at("copy").copy(source, destination, level);
  }
  void stretch(const Sampled& source, const Sampled& destination, const Area& area) override {
    at("stretch").stretch(source, destination, area);
  }

  void begin_pass(const PassDesc& pass) override { at("begin_pass").begin_pass(pass); }
  void end_pass() override { at("end_pass").end_pass(); }
  void set_area(const Area& area, const std::optional<glm::vec4>& clear_color) override {
    at("set_area").set_area(area, clear_color);
  }
  void bind_pipeline(const Pipeline& pipeline) override {
    at("bind_pipeline").bind_pipeline(pipeline);
  }
  void bind_geometry(const Buffer& buffer, std::size_t offset,
                     const GeometryLayout& layout) override {
    at("bind_geometry").bind_geometry(buffer, offset, layout);
  }
  void bind_uniforms(UniformSlot slot, const Buffer& buffer, ByteRange range) override {
    at("bind_uniforms").bind_uniforms(slot, buffer, range);
  }
  void bind_texture(SamplerSlot slot, const Sampled& texture) override {
    at("bind_texture").bind_texture(slot, texture);
  }
  void bind_table(SamplerSlot slot, const Buffer& buffer) override {
    at("bind_table").bind_table(slot, buffer);
  }
  void draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored,
                    std::uint32_t instances) override {
    at("draw_indexed").draw_indexed(first_index, count, mirrored, instances);
    faults_.most_instances = std::max(faults_.most_instances, instances);
  }
  void draw_generated(std::uint32_t vertex_count) override {
    at("draw_generated").draw_generated(vertex_count);
  }

  std::uint64_t submit() override { return at("submit").submit(); }
  std::uint64_t finished_submission() override {
    return at("finished_submission").finished_submission();
  }
  void read(const Sampled& canvas, std::span<std::byte> pixels) override {
    at("read").read(canvas, pixels);
  }
  void present(const Sampled& canvas) override { at("present").present(canvas); }

 private:
  Device& at(std::string_view call) {
    if (!is_lost_ && !faults_.losses.empty() && faults_.losses.front() == call) {
      faults_.losses.pop_front();
      is_lost_ = true;
    }
    if (is_lost_) throw DeviceLost("the test took it away");
    return *real_;
  }

  std::unique_ptr<Device> real_;
  test::Faults& faults_;
  bool is_lost_ = false;
};

std::unique_ptr<Device> make_real_device(Backend api, WindowSurface* window) {
#if DAEDAL_HAS_OPENGL
  if (api == Backend::opengl) return opengl::make_device(window);
#endif
#if DAEDAL_HAS_VULKAN
  if (api == Backend::vulkan) return vulkan::make_device(window);
#endif
  fail(ErrorKind::unavailable, "the build has no such device");
}

}  // namespace
}  // namespace daedal::gpu

namespace daedal::test {

void Faults::inject(Engine& engine, Backend backend) {
  EngineState::of(engine).device_renderer = [this](Backend api, WindowSurface* window,
                                                   bool /*hardware_only*/) {
    if (refuses_to_start) fail(ErrorKind::unavailable, "the test has no device to give");
    auto real = gpu::make_real_device(api, window);
    ++devices_made;
    return gpu::make_gpu_renderer(std::make_unique<gpu::FailingDevice>(std::move(real), *this));
  };
  engine.set_backend(backend);
}

}  // namespace daedal::test
