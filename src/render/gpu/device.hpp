// The thin interface between the GPU renderer and a graphics API.
//
// Clip space has x right and y down from -w to w, and z from w at the near plane to 0 at the far
// one, so that row 0 of a framebuffer is the picture's top.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <daedal/image.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "resources/mesh.hpp"
#include "resources/texture.hpp"

namespace daedal::gpu {

// Something that a device made. It may be destroyed at any time before its device, even while the
// GPU still uses it.
struct DeviceObject {
  DeviceObject() = default;
  DeviceObject(const DeviceObject&) = delete;
  DeviceObject& operator=(const DeviceObject&) = delete;
  virtual ~DeviceObject() = default;
};

struct Buffer : DeviceObject {};       // Vertices, indices and uniforms, in any mix.
struct Sampled : DeviceObject {};      // A texture with its way of sampling.
struct Framebuffer : DeviceObject {};  // sRGB colour, and float depth.
struct Pipeline : DeviceObject {};     // Shaders with their fixed state.

struct DeviceInfo {
  std::string name;
  bool is_software = false;  // It draws on the CPU.
  // Its fragments read a flat varying much faster than a uniform, and it has 32 varyings.
  bool has_slow_fragment_uniforms = false;
  int max_texture_side = 0;
  int max_cube_side = 0;
  int max_framebuffer_side = 0;
  std::size_t uniform_alignment = 0;
};

// What shaders can bind, and what they call it.
enum class UniformSlot { view, material, object };
inline constexpr std::array uniform_block_names{"View", "Material", "Object"};
enum class TextureSlot { color, normal };
inline constexpr std::array sampler_names{"color_texture", "normal_texture"};

// The floats in each vertex attribute, by location: position, normal, uv, tangent, colour.
inline constexpr std::array attribute_widths{3, 3, 2, 4, 4};

// Where a mesh's tightly packed arrays start in a buffer, in bytes.
struct GeometryLayout {
  std::array<std::optional<std::size_t>, attribute_widths.size()> attributes{};
  std::size_t indices = 0;
  std::size_t index_size = 0;  // 2 or 4.
};

struct ByteRange {
  std::size_t offset = 0;
  std::size_t size = 0;
};

// The part of a view that a pipeline draws, which decides its depth and blend state.
enum class Layer {
  // Writes depth alone, a little too far. The same triangles then pass as `opaque`, where the
  // earlier of two at one depth still wins, which a test for equal depth would reverse.
  occluders,
  opaque,    // Passes where it is nearer, and writes depth.
  backdrop,  // Lies at depth 0, and passes where nothing was drawn.
  blended,   // Passes where it is nearer, and blends by its alpha. The stored alpha stays.
};

struct PipelineDesc {
  // GLSL without a version line. The device defines `vec4 device_position(vec4 clip_position)`.
  std::string vertex_source;
  std::string fragment_source;
  Primitive primitive = Primitive::triangle;
  Layer layer = Layer::opaque;
  bool culls_back_faces = false;
};

// Every call but `info` lies between `acquire` and `release`, which `DeviceScope` pairs.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;
  // Ties the device to the calling thread, and frees it for any other.
  virtual void acquire() = 0;
  virtual void release() noexcept = 0;

  // Outside passes. Running out of memory throws `ErrorKind::limit`.
  virtual std::unique_ptr<Buffer> create_static_buffer(std::span<const std::byte> bytes) = 0;
  // Gives a static buffer new content of any size; frames in flight keep the old.
  virtual void replace(Buffer& buffer, std::span<const std::byte> bytes) = 0;
  virtual std::unique_ptr<Buffer> create_stream_buffer(std::size_t size) = 0;
  virtual std::unique_ptr<Sampled> create_texture(const TextureResource& texture) = 0;
  virtual std::unique_ptr<Framebuffer> create_framebuffer(Size size) = 0;
  virtual std::unique_ptr<Pipeline> create_pipeline(const PipelineDesc& desc) = 0;
  // Writes to a stream buffer without waiting: no unfinished submission may use those bytes.
  virtual void write(Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) = 0;

  // Clears depth to 0. Without a linear `clear_color`, the pass must draw every pixel.
  virtual void begin_pass(Framebuffer& framebuffer, std::optional<glm::vec3> clear_color) = 0;
  virtual void end_pass() = 0;

  // Inside passes. A binding lasts until it is replaced or the pass ends.
  virtual void bind_pipeline(const Pipeline& pipeline) = 0;
  virtual void bind_geometry(const Buffer& buffer, std::size_t offset,
                             const GeometryLayout& layout) = 0;
  virtual void bind_uniforms(UniformSlot slot, const Buffer& buffer, ByteRange range) = 0;
  virtual void bind_texture(TextureSlot slot, const Sampled& texture) = 0;
  // Fronts are counter-clockwise in the picture, or clockwise if `mirrored`.
  virtual void draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored) = 0;
  // Draws vertices that have no attributes.
  virtual void draw_generated(std::uint32_t vertex_count) = 0;

  // Starts the work so far, and returns its number. They count up from 1 and finish in order.
  virtual std::uint64_t submit() = 0;
  // The number of the latest submission that has finished, or 0. It never waits.
  virtual std::uint64_t finished_submission() = 0;

  // Waits for a framebuffer's colours, and copies them into an image of its size.
  virtual void read(const Framebuffer& framebuffer, Image& image) = 0;
  // Shows a framebuffer in the window that the device was made for.
  virtual void present(const Framebuffer& framebuffer) = 0;
};

// Holds a device for the calling thread.
class DeviceScope {
 public:
  explicit DeviceScope(Device& device) : device_(device) { device_.acquire(); }
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope() { device_.release(); }

 private:
  Device& device_;
};

}  // namespace daedal::gpu
