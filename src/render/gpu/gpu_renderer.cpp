// Drawing a snapshot on a GPU, in three steps: plan every pass while staging what it reads, write
// all of that to the ring buffer at once, and issue the passes.
#include "render/gpu/gpu_renderer.hpp"

#include <algorithm>
#include <bit>
#include <glm/common.hpp>
#include <utility>
#include <vector>

#include "render/gpu/copies.hpp"
#include "render/gpu/pipelines.hpp"
#include "render/gpu/ring_allocator.hpp"
#include "render/gpu/staging.hpp"
#include "render/gpu/tactics.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

constexpr std::size_t min_ring_bytes = std::size_t{1} << 20U;
constexpr std::size_t initial_draws = 2048;
constexpr std::size_t frames_in_new_ring = 4;
constexpr std::size_t min_frame_alignment = 256;

struct MaterialBinding {
  ByteRange uniforms;
  const Sampled* color_texture = nullptr;
  const Sampled* normal_texture = nullptr;
};

// A draw with its resources resolved. What is null or empty stays as the draw before bound it.
struct PlannedDraw {
  const Pipeline* pipeline = nullptr;
  const MeshCopy* geometry = nullptr;
  std::optional<MaterialBinding> material{};
  ByteRange object_uniforms;
  std::uint32_t first_index = 0;
  std::uint32_t index_count = 0;
  bool mirrored = false;
};

struct PlannedPass {
  Framebuffer* framebuffer = nullptr;
  ByteRange view_uniforms;
  const Pipeline* sky_pipeline = nullptr;  // Null without a skybox.
  const Sampled* skybox = nullptr;
  glm::vec3 background{0.0F};
  // Positions in the frame's draws. The sky comes just before the blended ones.
  std::size_t first_draw = 0;
  std::size_t first_blended = 0;
  std::size_t end_of_draws = 0;
};

class GpuRenderer final : public Renderer {
 public:
  explicit GpuRenderer(std::unique_ptr<Device> device)
      : device_(std::move(device)), pipelines_(*device_) {
    staging_.reserve(min_ring_bytes);
    draws_.reserve(initial_draws);
  }

  [[nodiscard]] std::string device_name() const override { return device_->info().name; }

  [[nodiscard]] DrawOrder draw_order() const override {
    return device_->info().is_software ? DrawOrder::front_to_back : DrawOrder::by_state;
  }

  void prepare(const MeshResource& mesh) override {
    const DeviceScope scope(*device_);
    upload_mesh(*device_, mesh, upload_);
  }

  void prepare(const TextureResource& texture) override {
    const DeviceScope scope(*device_);
    texture_copy(*device_, texture);
  }

  void render(const FrameSnapshot& frame) override {
    if (frame.views.empty()) return;
    const DeviceScope scope(*device_);
    ++frame_number_;
    staging_.clear();
    passes_.clear();
    draws_.clear();
    for (const ViewSnapshot& view : frame.views) plan_pass(view);
    write_staging_to_ring();
    for (const PlannedPass& pass : passes_) issue_pass(pass);
    ring_.mark_submitted(device_->submit());
    for (const ViewSnapshot& view : frame.views) view.target->image_is_current = false;
  }

  void read(TargetResource& target) override {
    // Without a copy the frame went with the device, and the picture before it has to do.
    if (target.copies.gpu && !target.image_is_current) {
      const DeviceScope scope(*device_);
      device_->read(target_copy(*device_, target), target.image);
    }
    target.image_is_current = true;
  }

  void present(TargetResource& target, WindowSurface& /*window*/) override {
    const DeviceScope scope(*device_);
    device_->present(target_copy(*device_, target));
  }

 private:
  void plan_pass(const ViewSnapshot& view) {
    PlannedPass pass{
        .framebuffer = &target_copy(*device_, *view.target),
        .view_uniforms = stage_bytes(ViewUniforms(view).bytes(light_capacity(view))),
        .background = glm::clamp(view.background, 0.0F, 1.0F),
        .first_draw = draws_.size(),
    };
    if (view.skybox != nullptr) {
      pass.sky_pipeline = &pipelines_.sky();
      pass.skybox = &texture_copy(*device_, *view.skybox);
    }
    const Tactics tactics = choose_tactics(view, device_->info());
    if (tactics.depth_prepass) plan_occluders(view.opaque);
    plan_draws(view, view.opaque, tactics);
    pass.first_blended = draws_.size();
    plan_draws(view, view.blended, tactics);
    pass.end_of_draws = draws_.size();
    passes_.push_back(pass);
  }

  void plan_occluders(std::span<const Draw> draws) {
    const Pipeline* bound = nullptr;
    for (const Draw& draw : draws) {
      if (draw.surface->has(feature::cutout) || draw.mesh->primitive != Primitive::triangle)
        continue;
      PlannedDraw planned = plan_placement(draw);
      const Pipeline* pipeline = &pipelines_.occluder(draw.surface->has(feature::double_sided));
      if (std::exchange(bound, pipeline) != pipeline) planned.pipeline = pipeline;
      planned.geometry = &plan_geometry(*draw.mesh);
      draws_.push_back(planned);
    }
  }

  void plan_draws(const ViewSnapshot& view, std::span<const Draw> draws, const Tactics& tactics) {
    Primitive primitive = Primitive::triangle;
    for (const Draw& draw : draws) {
      PlannedDraw planned = plan_placement(draw);
      if (draw.changes.effect || draw.mesh->primitive != primitive) {
        planned.pipeline = &pipelines_.surface(Variant(draw, view, tactics.relay_uniforms));
        primitive = draw.mesh->primitive;
      }
      if (draw.changes.geometry) {
        planned.geometry = &plan_geometry(*draw.mesh);
      }
      if (draw.changes.material) planned.material = plan_material(*draw.surface);
      draws_.push_back(planned);
    }
  }

  // A dynamic mesh joins the staging once in each frame that draws it, whether it changed or not,
  // so that nothing in the ring buffer has to outlive its frame.
  const MeshCopy& plan_geometry(const MeshResource& mesh) {
    MeshCopy& copy = upload_mesh(*device_, mesh, upload_);
    if (mesh.dynamic && std::exchange(copy.staged_in_frame, frame_number_) != frame_number_) {
      copy.layout = staging_.append(mesh);
    }
    return copy;
  }

  PlannedDraw plan_placement(const Draw& draw) {
    const MeshPart& part = draw.mesh->parts[draw.part];
    return {.object_uniforms = stage(ObjectUniforms(draw)),
            .first_index = part.first_index,
            .index_count = part.index_count,
            .mirrored = draw.mirrored};
  }

  MaterialBinding plan_material(const Surface& surface) {
    const auto copy_of = [&](const TextureResource* texture) {
      return texture != nullptr ? &texture_copy(*device_, *texture) : nullptr;
    };
    return {stage(MaterialUniforms(surface)),
            copy_of(surface.texture(MaterialSlot::base_color).texture),
            copy_of(surface.texture(MaterialSlot::normal).texture)};
  }

  template <typename Block>
  ByteRange stage(const Block& block) {
    return stage_bytes(std::as_bytes(std::span(&block, 1)));
  }

  ByteRange stage_bytes(std::span<const std::byte> block) {
    return staging_.append(block, device_->info().uniform_alignment);
  }

  // Rather than wait for the GPU to leave a full ring, this moves on to a larger one.
  void write_staging_to_ring() {
    const std::size_t alignment = std::max(device_->info().uniform_alignment, min_frame_alignment);
    const std::size_t size = round_up(staging_.bytes().size(), alignment);
    ring_.reclaim(device_->finished_submission());
    std::optional<std::size_t> offset = ring_.allocate(size);
    if (!offset) {
      const std::size_t capacity = std::max(
          {min_ring_bytes, std::bit_ceil(size * frames_in_new_ring), ring_.capacity() * 2});
      ring_buffer_ = device_->create_stream_buffer(capacity);
      ring_.reset(capacity);
      offset = ring_.allocate(size);
    }
    frame_offset_ = offset.value();
    device_->write(*ring_buffer_, frame_offset_, staging_.bytes());
  }

  void issue_pass(const PlannedPass& pass) {
    const bool has_sky = pass.skybox != nullptr;
    device_->begin_pass(*pass.framebuffer, has_sky ? std::nullopt : std::optional(pass.background));
    bind_staged(UniformSlot::view, pass.view_uniforms);
    issue_draws(pass.first_draw, pass.first_blended);
    if (has_sky) {
      device_->bind_pipeline(*pass.sky_pipeline);
      device_->bind_texture(TextureSlot::color, *pass.skybox);
      device_->draw_generated(3);
    }
    issue_draws(pass.first_blended, pass.end_of_draws);
    device_->end_pass();
  }

  void issue_draws(std::size_t first, std::size_t end) {
    for (const PlannedDraw& draw : std::span(draws_).subspan(first, end - first)) {
      if (draw.pipeline != nullptr) device_->bind_pipeline(*draw.pipeline);
      if (draw.geometry != nullptr) bind_geometry(*draw.geometry);
      if (draw.material) bind_material(*draw.material);
      bind_staged(UniformSlot::object, draw.object_uniforms);
      device_->draw_indexed(draw.first_index, draw.index_count, draw.mirrored);
    }
  }

  void bind_geometry(const MeshCopy& mesh) {
    if (mesh.buffer) {
      device_->bind_geometry(*mesh.buffer, 0, mesh.layout);
    } else {
      device_->bind_geometry(*ring_buffer_, frame_offset_, mesh.layout);
    }
  }

  void bind_material(const MaterialBinding& material) {
    bind_staged(UniformSlot::material, material.uniforms);
    if (material.color_texture != nullptr) {
      device_->bind_texture(TextureSlot::color, *material.color_texture);
    }
    if (material.normal_texture != nullptr) {
      device_->bind_texture(TextureSlot::normal, *material.normal_texture);
    }
  }

  void bind_staged(UniformSlot slot, ByteRange staged) {
    device_->bind_uniforms(slot, *ring_buffer_, {frame_offset_ + staged.offset, staged.size});
  }

  std::unique_ptr<Device> device_;  // First, so that it outlives its objects.
  Pipelines pipelines_;
  std::unique_ptr<Buffer> ring_buffer_;
  RingAllocator ring_;

  std::uint64_t frame_number_ = 0;
  std::size_t frame_offset_ = 0;  // Where `staging_` lies in the ring buffer.
  Staging staging_;
  Staging upload_;  // For static meshes.
  std::vector<PlannedPass> passes_;
  std::vector<PlannedDraw> draws_;  // Of all passes, in order.
};

}  // namespace

std::unique_ptr<Renderer> make_gpu_renderer(std::unique_ptr<Device> device) {
  return std::make_unique<GpuRenderer>(std::move(device));
}

}  // namespace daedal::gpu
