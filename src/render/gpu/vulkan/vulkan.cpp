// The device interface on Vulkan 1.3.
#include "render/gpu/vulkan/vulkan.hpp"

#include <optional>
#include <vector>

#include "render/gpu/gpu_renderer.hpp"
#include "render/gpu/texel_storage.hpp"
#include "render/gpu/vulkan/pass.hpp"
#include "render/gpu/vulkan/swapchain.hpp"
#include "render/gpu/vulkan/transfers.hpp"

namespace daedal::gpu::vulkan {
namespace {

// As large as a uniform block can be on every driver.
constexpr std::size_t zero_bytes = 16384;

VkFormat texel_format(TexelStorage storage) {
  if (storage == TexelStorage::decoded_words) return VK_FORMAT_R16G16B16A16_UNORM;
  return storage == TexelStorage::bytes ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R8G8B8A8_SRGB;
}

class VulkanDevice final : public Device {
 public:
  explicit VulkanDevice(WindowSurface* window)
      : context_(window),
        samplers_(context_),
        transfers_(context_),
        swapchain_(context_),
        zeros_(transfers_.upload(std::vector<std::byte>(zero_bytes))) {}

  [[nodiscard]] const DeviceInfo& info() const override { return context_.adapter().info; }

  // Vulkan ties nothing to a thread.
  void acquire() override {}
  void release() noexcept override { pass_.reset(); }  // An error may have left one open.

  std::unique_ptr<Buffer> create_static_buffer(std::span<const std::byte> bytes) override {
    auto buffer = std::make_unique<VulkanBuffer>();
    replace(*buffer, bytes);
    return buffer;
  }

  void replace(Buffer& buffer, std::span<const std::byte> bytes) override {
    static_cast<VulkanBuffer&>(buffer).storage = transfers_.upload(bytes);
  }

  std::unique_ptr<Buffer> create_stream_buffer(std::size_t size) override {
    auto buffer = std::make_unique<VulkanBuffer>();
    buffer->storage = BufferStorage(context_, size, MemoryUse::stream);
    return buffer;
  }

  std::unique_ptr<Sampled> create_texture(const TextureResource& texture) override {
    const TexelStorage storage = choose_storage(texture, info().is_software);
    ImageDesc desc{.size = texture.levels.front().size(),
                   .format = texel_format(storage),
                   .levels = count_of(texture.levels)};
    SamplerDesc sampling{texture.filter, texture.wrap_u, texture.wrap_v};
    if (texture.is_skybox) {
      desc.size.height = desc.size.width;
      desc.shape = VK_IMAGE_VIEW_TYPE_CUBE;
      desc.layers = cube_faces;
      sampling = {.is_for_cube = true};
    }
    auto image = std::make_unique<VulkanImage>(context_, desc, samplers_.get(sampling));
    for (std::uint32_t level = 0; level < desc.levels; ++level) {
      const std::span<const Pixel> texels = texture.levels[level].pixels();
      if (storage == TexelStorage::decoded_words) {
        const std::vector<glm::u16vec4> words = decode_texels(texels);
        transfers_.upload(*image, level, std::as_bytes(std::span(words)));
      } else {
        transfers_.upload(*image, level, std::as_bytes(texels));
      }
    }
    return image;
  }

  std::unique_ptr<Sampled> create_texture(Size size,
                                          std::span<const glm::u16vec4> texels) override {
    auto image = std::make_unique<VulkanImage>(
        context_, ImageDesc{size, VK_FORMAT_R16G16B16A16_UNORM}, samplers_.get({}));
    transfers_.upload(*image, 0, std::as_bytes(texels));
    return image;
  }

  std::unique_ptr<Sampled> create_canvas(const CanvasDesc& desc) override {
    const SamplerDesc sampling{.filter = desc.filter,
                               .wrap_u = desc.wrap_u,
                               .wrap_v = desc.wrap_v,
                               .compares = desc.layers > 0};
    auto canvas = std::make_unique<VulkanImage>(context_, describe_canvas(desc, context_.adapter()),
                                                samplers_.get(sampling));
    image_barrier(commands(), canvas->whole(), access::none, canvas->at_rest);
    return canvas;
  }

  std::unique_ptr<Pipeline> create_pipeline(const PipelineDesc& desc) override {
    return std::make_unique<VulkanPipeline>(context_, desc);
  }

  void write(Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) override {
    std::ranges::copy(bytes, storage_of(buffer).memory.get().bytes + offset);
  }

  void fill(Sampled& canvas, const TexelRows& rows) override {
    transfers_.fill(static_cast<VulkanImage&>(canvas), rows);
  }

  void copy(const Sampled& source, const Sampled& destination, int level) override {
    const VulkanImage& from = image_of(source);
    const VulkanImage& to = image_of(destination);
    const ImagePart part = to.part(level, 0);
    image_barrier(commands(), part, to.at_rest, access::copy_to);
    copy_canvas(commands(), from, part, extent_of(from.desc.size));
    image_barrier(commands(), part, access::copy_to, to.at_rest);
  }

  void stretch(const Sampled& source, const Sampled& destination, const Area& area) override {
    stretch_canvas(commands(), image_of(source), image_of(destination), area);
  }

  void begin_pass(const PassDesc& pass) override { pass_.emplace(commands(), pass, zeros_); }
  void end_pass() override { pass_.reset(); }

  void set_area(const Area& area, const std::optional<glm::vec4>& clear_color) override {
    pass_->set_area(area, clear_color);
  }

  void bind_pipeline(const Pipeline& pipeline) override {
    pass_->bind_pipeline(static_cast<const VulkanPipeline&>(pipeline));
  }

  void bind_geometry(const Buffer& buffer, std::size_t offset,
                     const GeometryLayout& layout) override {
    pass_->bind_vertices(storage_of(buffer).handle.get(), offset, layout);
    const bool is_apart = layout.index_buffer != nullptr;
    pass_->bind_indices(storage_of(is_apart ? *layout.index_buffer : buffer).handle.get(),
                        is_apart ? 0 : offset + layout.indices, layout.index_size);
  }

  void bind_uniforms(UniformSlot slot, const Buffer& buffer, ByteRange range) override {
    pass_->bind_uniforms(slot, storage_of(buffer).handle.get(), range);
  }

  void bind_texture(SamplerSlot slot, const Sampled& texture) override {
    pass_->bind_texture(slot, image_of(texture));
  }

  void bind_table(SamplerSlot slot, const Buffer& buffer) override {
    pass_->bind_table(slot, storage_of(buffer).table.get());
  }

  void draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored,
                    std::uint32_t instances) override {
    pass_->draw_indexed(first_index, count, mirrored, instances);
  }

  void draw_generated(std::uint32_t vertex_count) override { pass_->draw_generated(vertex_count); }

  std::uint64_t submit() override { return context_.queue().submit(); }
  std::uint64_t finished_submission() override { return context_.queue().finished(); }

  void read(const Sampled& canvas, std::span<std::byte> pixels) override {
    transfers_.download(image_of(canvas), pixels);
  }

  void present(const Sampled& canvas) override { swapchain_.present(image_of(canvas)); }

 private:
  VkCommandBuffer commands() { return context_.queue().commands(); }

  Context context_;  // First, so that it outlives all that is made from it.
  Samplers samplers_;
  Transfers transfers_;
  Swapchain swapchain_;
  BufferStorage zeros_;
  std::optional<Pass> pass_;
};

}  // namespace

std::unique_ptr<Device> make_device(WindowSurface* window) {
  return std::make_unique<VulkanDevice>(window);
}

}  // namespace daedal::gpu::vulkan

namespace daedal {

std::unique_ptr<GpuRenderer> make_vulkan_renderer(WindowSurface* window) {
  return gpu::make_gpu_renderer(gpu::vulkan::make_device(window));
}

}  // namespace daedal
