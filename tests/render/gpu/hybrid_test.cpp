// What the CPU and the GPU each do for a frame, and in what order.
#include "render/hybrid/hybrid.hpp"

#include <algorithm>
#include <set>

#include "frame/frame_builder.hpp"
#include "render/gpu/parity.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;

// A GPU that never finishes anything. It notes what it is asked, once for each run of the same.
class NotingDevice final : public gpu::Device {
 public:
  void note(const char* event) {
    if (watched != nullptr && watched->copies.cpu) {
      watched = nullptr;
      notes.emplace_back("the CPU draws");
    }
    if (notes.empty() || notes.back() != event) notes.emplace_back(event);
  }

  [[nodiscard]] const gpu::DeviceInfo& info() const override { return info_; }
  void acquire() override {}
  void release() noexcept override {}

  using Bytes = std::span<const std::byte>;
  using Buffer = std::unique_ptr<gpu::Buffer>;
  using Sampled = std::unique_ptr<gpu::Sampled>;
  Buffer create_static_buffer(Bytes /*bytes*/) override { return create_stream_buffer(0); }
  void replace(gpu::Buffer& /*buffer*/, Bytes /*bytes*/) override {}
  Buffer create_stream_buffer(std::size_t /*size*/) override {
    return std::make_unique<gpu::Buffer>();
  }
  Sampled create_texture(const TextureResource& /*texture*/) override { return create_canvas({}); }
  Sampled create_texture(Size /*size*/, std::span<const glm::u16vec4> /*texels*/) override {
    return create_canvas({});
  }
  Sampled create_canvas(const gpu::CanvasDesc& /*desc*/) override {
    return std::make_unique<gpu::Sampled>();
  }
  std::unique_ptr<gpu::Pipeline> create_pipeline(const gpu::PipelineDesc& desc) override {
    auto pipeline = std::make_unique<gpu::Pipeline>();
    if (desc.state.is_occluder) occluders_.insert(pipeline.get());
    return pipeline;
  }
  void write(gpu::Buffer& /*buffer*/, std::size_t /*offset*/, Bytes /*bytes*/) override {}
  void fill(gpu::Sampled& canvas, const gpu::TexelRows& /*rows*/) override {
    note("fill");
    filled = &canvas;
  }
  void copy(const gpu::Sampled& /*source*/, const gpu::Sampled& /*destination*/,
            int /*level*/) override {
    note("copy");
  }
  void stretch(const gpu::Sampled& /*source*/, const gpu::Sampled& /*destination*/,
               const Area& /*area*/) override {}

  void begin_pass(const gpu::PassDesc& pass) override { has_color_ = pass.colors[0] != nullptr; }
  void end_pass() override {}
  void set_area(const Area& /*area*/, const std::optional<glm::vec4>& /*color*/) override {}
  void bind_pipeline(const gpu::Pipeline& pipeline) override {
    occludes_ = occluders_.contains(&pipeline);
  }
  void bind_geometry(const gpu::Buffer& /*buffer*/, std::size_t /*offset*/,
                     const gpu::GeometryLayout& /*layout*/) override {}
  void bind_uniforms(gpu::UniformSlot /*slot*/, const gpu::Buffer& /*buffer*/,
                     gpu::ByteRange /*range*/) override {}
  void bind_texture(gpu::SamplerSlot /*slot*/, const gpu::Sampled& /*texture*/) override {}
  void bind_table(gpu::SamplerSlot /*slot*/, const gpu::Buffer& /*buffer*/) override {}
  void draw_indexed(std::uint32_t /*first*/, std::uint32_t /*count*/, bool /*mirrored*/,
                    std::uint32_t /*instances*/) override {
    note(!has_color_ ? "shadows" : occludes_ ? "depth" : "picture");
  }
  void draw_generated(std::uint32_t /*vertex_count*/) override { note("mip level"); }

  std::uint64_t submit() override {
    note("submit");
    return ++submitted_;
  }
  std::uint64_t finished_submission() override { return 0; }
  void read(const gpu::Sampled& /*canvas*/, std::span<std::byte> /*pixels*/) override {
    note("read");
  }
  void present(const gpu::Sampled& /*canvas*/) override {}

  std::vector<std::string> notes;
  // The CPU makes its copy of a mesh when it first draws it.
  const MeshResource* watched = nullptr;
  const gpu::Sampled* filled = nullptr;

 private:
  gpu::DeviceInfo info_{.name = "noting",
                        .max_texture_side = 4096,
                        .max_canvas_side = 4096,
                        .max_samples = 4,
                        .max_fragment_samplers = 16,
                        .max_varyings = 15,
                        .max_table_texels = 1U << 20U,
                        .uniform_alignment = 256};
  std::set<const gpu::Pipeline*> occluders_;
  bool has_color_ = false;
  bool occludes_ = false;
  std::uint64_t submitted_ = 0;
};

// A ball in the sun, which shows a small target.
struct SharedWork : testing::Test {
  SharedWork() {
    inner.assign({.size = {2, 2}});
    outer.assign({.size = {8, 8}});
    const Shape shape = sphere(4);
    MeshResource ball;
    ball.assign(shape.desc());
    const Mesh mesh = store.create(std::move(ball), {});
    const Texture texture = store.create_target_texture(inner, {});
    const Material material =
        store.create(store.checked_material({.base_color_texture = texture}), {});
    scene.set_mesh(scene.add({}), mesh, {}, material);
    scene.add_light({.casts_shadows = true}, {});

    auto owned = std::make_unique<NotingDevice>();
    device = owned.get();
    device->watched = &store.get(mesh);
    gpu = gpu::make_gpu_renderer(std::move(owned));
  }

  std::unique_ptr<Renderer> make_hybrid() {
    return make_hybrid_renderer(Backend::vulkan, make_native_renderer(1, "portable"),
                                std::move(gpu));
  }

  std::vector<std::string> draw(Renderer& renderer, TargetResource& target) {
    const View view{.camera = {.position = {0, 0, 4}}, .shadow_map_side = 64};
    renderer.render(frames.build(scene, view, target, renderer.draw_order()));
    return std::exchange(device->notes, {});
  }

  ResourceStore store{[](TargetResource& /*target*/) {}};
  SceneGraph scene{store};
  FrameBuilder frames{store};
  TargetResource inner;
  TargetResource outer;
  NotingDevice* device = nullptr;
  std::unique_ptr<GpuRenderer> gpu;
};

TEST_F(SharedWork, AGpuAloneMakesATargetsTextureWithoutReadingItBack) {
  EXPECT_THAT(draw(*gpu, inner),
              ElementsAre("fill", "shadows", "picture", "copy", "mip level", "copy", "submit"));
  EXPECT_THAT(draw(*gpu, outer), ElementsAre("shadows", "picture", "submit"));
}

TEST_F(SharedWork, TheGpuIsAtWorkOnDepthWhileTheCpuDrawsTheShadows) {
  const std::unique_ptr<Renderer> hybrid = make_hybrid();
  EXPECT_THAT(draw(*hybrid, outer),
              ElementsAre("fill", "depth", "submit", "the CPU draws", "fill", "picture", "submit"));

  const gpu::Sampled* in_use = device->filled;
  EXPECT_THAT(draw(*hybrid, outer), ElementsAre("depth", "submit", "fill", "picture", "submit"));
  EXPECT_NE(device->filled, in_use) << "filling what the last frame reads would have to wait";
}

TEST_F(SharedWork, TheCpuDrawsATexturesTargetAndTheNextFrameUploadsItOnce) {
  const std::unique_ptr<Renderer> hybrid = make_hybrid();
  draw(*hybrid, outer);
  EXPECT_THAT(draw(*hybrid, inner), testing::IsEmpty());
  EXPECT_EQ(draw(*hybrid, outer).front(), "fill");
  EXPECT_EQ(draw(*hybrid, outer).front(), "depth");
}

TEST(Hybrid, DrawsATexturesTargetToTheByteAsNativeDoes) {
  const auto draw_showroom = [](Backend backend) {
    Stage stage(backend);
    fill_showroom(stage.engine, stage.scene);
    const Target target = stage.engine.create(TargetDesc{.size = small_picture});
    stage.engine.create(target);
    stage.engine.render(stage.scene, {.shadow_map_side = 100}, target);
    return stage.engine.read(target);
  };
  EXPECT_EQ(draw_showroom(Backend::hybrid), draw_showroom(Backend::native));
}

TEST(TargetParity, ATargetsPictureAsColorsAndAsNormals) {
  const auto build = [](Stage& stage) {
    add_sun(stage, pi, true);
    stage.add(sphere().desc(), {.base_color = {1, 0.3F, 0.1F, 1}, .specular = 0},
              at(0, -0.3F, 0, 0.7F));
    const Target target = stage.engine.create(TargetDesc{.size = {75, 50}});
    const MaterialDesc floor{
        .base_color_texture = stage.engine.create(target),
        .normal_texture = stage.engine.create(target, {.color_space = ColorSpace::linear}),
        .specular = 0};
    stage.add(rectangle({-1, -1}, {1, 1}, {0, 0}, {6, 6}).desc(), floor, floor_of_radius(8));
    stage.view.background = {0.2F, 0.2F, 1};
    stage.engine.render(stage.scene, stage.view, target);
  };
  expect_parity(build, {.on_hybrid = true});
}

}  // namespace
}  // namespace daedal::test
